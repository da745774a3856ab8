import { expect, test } from 'vitest';
import { Drawing } from '../../../src/debugging/drawing';
import {
  stepOut,
  stepOver,
  stepsTouching,
  stepThatPrinted,
} from '../../../src/debugging/navigation';
import { recorded } from '../../support/programs';

const code = `maze = ["..#", "..."]
seen = set()
def go(r, c):
    if c < 3 and maze[r][c] == ".":
        seen.add((r, c))
        print("🐭", c)
        go(r, c + 1)
go(0, 0)
print("end")`;
const { recording, printed } = recorded(code);
const { lines, calls } = recording;

test('Step over passes a whole call, and Step out leaves one', () => {
  expect(lines[stepOver(recording, lines.indexOf(8))]).toBe(9);
  const deepest = lines.lastIndexOf(4);
  expect(calls[stepOut(recording, deepest)]).toBe(calls[deepest].caller);
});

test('a line of output leads to the step that printed it', () => {
  expect(stepThatPrinted(recording, printed.indexOf('🐭 1'))).toBe(lines.lastIndexOf(6));
  expect(stepThatPrinted(recording, printed.indexOf('end'))).toBe(lines.indexOf(9));
});

test('a cell leads to the steps that read it or gather it', () => {
  const drawing = new Drawing(recording, code);
  const linesAt = (row, col) => stepsTouching(drawing, { row, col }).map((step) => lines[step]);
  expect([linesAt(0, 1), linesAt(0, 2), linesAt(1, 1)]).toEqual([[4, 5], [4], []]);
});
