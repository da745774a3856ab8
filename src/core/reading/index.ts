import { checkArgument, checkOptions } from '../arguments';
import type { Maze } from '../maze';
import { fill } from '../template';
import { DOUBTS, type Doubt } from './doubts';
import { mazeOf } from './ends';
import type { Legend } from './conventions';
import { guessLegend } from './legend';
import { sheetFromText, type Sheet } from './sheet';

export interface Reading {
  maze: Maze;
  legend: Legend;
  doubts: Doubt[];
}

/** Makes a maze of a sheet, by the legend given or else by the best guess at one. */
export function interpret(sheet: Sheet, given: { wall?: string; legend?: Legend } = {}): Reading {
  const doubts = [...sheet.doubts];
  const legend = given.legend ?? guessLegend(sheet, doubts, given.wall);
  return { maze: mazeOf(sheet, legend, doubts).maze, legend, doubts };
}

/**
 * Reads a maze as people write it. `doubts` lists each guess that could be wrong, and `wall` names
 * the wall's symbol as written. Text that is not a maze throws a `MazeError` that names the cause.
 */
export function readMaze(
  text: string,
  options: { wall?: string } = {},
): { maze: Maze; doubts: string[] } {
  const isText = (value: unknown): boolean => typeof value === 'string';
  checkArgument('text', text, ['a string', isText]);
  checkOptions(options, { wall: ["a symbol in quotes, such as '1' or '#'", isText] });
  const { maze, doubts } = interpret(sheetFromText(text), options);
  return { maze, doubts: doubts.map(({ about, values = {} }) => fill(DOUBTS[about], values)) };
}
