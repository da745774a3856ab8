import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exerciseFile } from '../../../src/components/build/exercises';
import { stepThatPrinted } from '../../../src/debugging/navigation';
import { PYTHON, textOf } from '../../../src/debugging/text';
import { recorded } from '../../support/programs';

const whole = (value) => textOf(value, PYTHON, Infinity);

const START = `from collections import deque
import heapq, random
a = [3, 1, 2]
g = [[0, 0], [0, 0]]
d = {0: [0]}
q = deque([1])
s = {1}
def push(items, item): items.append(item)
class Box:
    def __init__(self, items): self.items = items
    def put(self, item): self.items += [item]
box = Box(a)
add = a.append
random.seed(1)
`;
const SHOW = 'print(a, g, d, q, box.items, sorted(s))';
const STATEMENTS = [
  'a.append(N)',
  'add(N)',
  'push(g[1], N)',
  'box.put(N)',
  'box.items = g[0]',
  'a = a + [N]',
  'a += [N, N]',
  'a.insert(1, N)',
  'a[1:2] = [N, N]',
  'a.sort()',
  'a.reverse()',
  'random.shuffle(a)',
  'heapq.heappush(a, N)',
  'if len(a) > 2: heapq.heappop(a)',
  'if len(a) > 2: del a[0]',
  'a[0], a[-1] = a[-1], a[0]',
  'g[N % 2][1] = N',
  'g[0][-1] += N',
  'g[0] = g[1]',
  'g = [row[:] for row in g]',
  '[row.append(N) for row in g]',
  'list(map(g[0].append, [N]))',
  'for g[0][0] in range(N): pass',
  'd[N] = a',
  'd.setdefault(N, []).append(N)',
  'd.pop(N, None)',
  'd.update({N: [N]})',
  'q.appendleft(N)',
  'q.extend(a)',
  'q.rotate(N)',
  'if q: a.append(q.popleft())',
  's.add(N)',
  's.discard(N)',
  's ^= {N, 9}',
  'try: a.append(N) or 1 / 0\nexcept ZeroDivisionError: pass',
];

test('going back or forth, every variable is what the program itself printed', async () => {
  const statement = fc
    .tuple(fc.constantFrom(...STATEMENTS), fc.nat(4))
    .map(([text, number]) => text.replaceAll(/\bN\b/g, number));
  const property = fc.property(fc.array(statement, { maxLength: 25, size: 'max' }), (lines) => {
    const { recording, failure, printed } = recorded(
      START + lines.map((line) => `${line}\n${SHOW}\n`).join(''),
    );
    expect(failure).toBeUndefined();
    const shown = [...printed.matchAll(/.+/g)];
    expect(shown).toHaveLength(lines.length);
    for (const { 0: line, index } of [...shown.toReversed(), ...shown]) {
      recording.seek(stepThatPrinted(recording, index));
      const of = (name) => recording.globals[0].field(name);
      const members = of('s')
        .entries()
        .map(([, item]) => item);
      const values = [...['a', 'g', 'd', 'q'].map(of), of('box').field('items')];
      expect(`${values.map(whole).join(' ')} [${members.sort().join(', ')}]`).toBe(line);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
}, 60_000);

test('each step has its line, its calls with their variables, and what was printed before it', () => {
  const { recording, printed } = recorded(exerciseFile('homework.py'));
  const step = stepThatPrinted(recording, printed.indexOf('at 1 2'));
  recording.seek(step);
  expect([recording.lines[step], recording.printedBefore[step]]).toEqual([15, 'at 1 1\n'.length]);
  expect(
    recording.stackAt(step).map((call) => [call.type, call.callerLine, call.field('col')]),
  ).toEqual([
    ['walk', 19, 2],
    ['walk', 25, 1],
  ]);
  expect(whole(recording.globals[0].field('maze').items[1])).toBe('[1, 2, 2, 0, 1, 0, 1]');
});

test('recording runs none of the program’s own methods, and no expression twice', () => {
  const { printed } = recorded(`class Loud:
    def __repr__(self): print("repr")
    def __eq__(self, other): print("eq")
    def __len__(self): print("len")
    def __getattr__(self, name): print("getattr")
def once(value):
    print(value)
    return value
grid = [[Loud(), 0]]
grid[once(0)][once(1)] += once(2)
grid[0].insert(0, Loud())`);
  expect(printed).toBe('0\n1\n2\n');
});

test('a long value folds, and one that holds itself ends', () => {
  const { recording } = recorded('many = list(range(1000))\nring = []\nring.append(ring)');
  const texts = ['many', 'ring'].map((name) =>
    textOf(recording.globals[0].field(name), PYTHON, 10),
  );
  expect(texts).toEqual(['[0, 1, 2, 3, …]', expect.stringMatching(/^\[{2,12}…\]+$/)]);
});
