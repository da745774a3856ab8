import type { Maze } from '../maze';
import { MazeError } from '../maze-error';
import { checkedMaze } from './from-rows';
import { ENTRANCE, EXIT, MAX_SIDE, numberAt } from './rows';

/** One entry as typed: a run of anything but spaces, commas, semicolons and brackets. */
export const ENTRY = /[^\s,;，；、[\]{}()]+/g;

/** One row as typed, which ends with its line or with a closing bracket. */
export const ROW = /[^\r\n\]}]+/g;

/** Reads the notebook's own numbers. A lesson's maze has one of each end, and both are marked. */
export function parseNumbers(text: string, maxSide: number = MAX_SIDE): Maze {
  const rows = (text.normalize('NFKC').match(ROW) ?? [])
    .map((line) => line.match(ENTRY) ?? [])
    .filter((entries) => entries.length > 0)
    // "00" is two cells run together, not a zero, so only a number written plainly is converted.
    .map((entries) => entries.map((entry) => (String(+entry) === entry ? +entry : entry)));
  const maze = checkedMaze(rows, maxSide);
  const lacking = [ENTRANCE, EXIT].find((mark) => !rows.some((row) => row.includes(mark)));
  if (lacking && maze.entrance !== maze.exit) throw new MazeError('lacking', { mark: lacking });
  const second = maze.entrances[1] ?? maze.exits[1];
  if (second === undefined) return maze;
  throw new MazeError('twice', { ...maze.positionOf(second), found: numberAt(maze, second) });
}

/** Writes rows as text, each entry centred in the given width. */
export function formatRows(rows: readonly (readonly unknown[])[], width: number = 0): string {
  const centred = (entry: string): string =>
    entry.padStart(Math.ceil((width + entry.length) / 2)).padEnd(width);
  return rows.map((row) => row.map(String).map(centred).join(' ')).join('\n');
}
