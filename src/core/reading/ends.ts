/** Places the entrance and the exit: by markers, by coordinates, by gaps, or by default. */
import { Maze, type End, type Position } from '../maze';
import { MazeError } from '../maze-error';
import { solve } from '../solve';
import { endsFromNumbers } from './coordinates';
import type { Doubt } from './doubts';
import type { Legend } from './conventions';
import type { Sheet } from './sheet';

/** The most cells with the exit's symbol among which the nearest is sought. */
const MOST_EXITS = 4;

/** The indices of the cells round the edge, in reading order. */
export function borderOf({ rows, cols }: Sheet): number[] {
  return Array.from({ length: rows }, (_, row) => {
    const whole = row === 0 || row === rows - 1 || cols < 3;
    return (whole ? [...Array(cols).keys()] : [0, cols - 1]).map((col) => row * cols + col);
  }).flat();
}

export function mazeOf(
  sheet: Sheet,
  legend: Legend,
  doubts: Doubt[],
): { maze: Maze; basis: 'markers' | 'numbers' | 'gaps' | 'corners' } {
  const { cols, cells } = sheet;
  const open = legend.map((meaning) => meaning !== 'wall');
  const at = (index: number): Position => ({ row: Math.floor(index / cols), col: index % cols });
  const build = (entrance: number, exit: number): Maze =>
    new Maze(
      sheet,
      { entrance: at(entrance), exit: at(exit) },
      (row, col) => open[cells[row * cols + col]],
    );

  const marked = {
    entrance: markedAs(sheet, legend, 'entrance'),
    exit: markedAs(sheet, legend, 'exit'),
  };
  let taken: (number | undefined)[] = [marked.entrance[0], marked.exit[0]];
  const unmarked = taken.every((index) => index === undefined);
  if (unmarked) taken = endsFromNumbers(sheet, (index) => open[cells[index]], doubts) ?? taken;

  const isFree = (symbol: number, index: number): boolean => open[symbol] && !taken.includes(index);
  const gaps = gapsIn(sheet, (index) => open[cells[index]]).filter(
    (gap) => !gap.some((index) => taken.includes(index)),
  );
  const missing = taken.filter((index) => index === undefined).length;
  const byGaps = gaps.length === missing;
  const entrance = taken[0] ?? (byGaps ? gaps[0][0] : cells.findIndex(isFree));
  let exit = taken[1] ?? (byGaps ? gaps[gaps.length - 1][0] : cells.findLastIndex(isFree));
  if (entrance < 0 || exit < 0 || entrance === exit) throw new MazeError('allWalls');

  if (marked.exit.length > 1) {
    const moves = marked.exit.map(
      (index) => solve(build(entrance, index), 'breadth-first').route.length || Infinity,
    );
    exit = marked.exit[moves.indexOf(Math.min(...moves))];
  }
  for (const [end, index, given] of [
    ['entrance', entrance, taken[0]],
    ['exit', exit, taken[1]],
  ] as const) {
    const symbol = cells[index];
    if (marked[end].length > 1) {
      doubts.push({
        about: 'manyEnds',
        values: { symbol: sheet.symbols[symbol], count: sheet.counts[symbol], ...at(index) },
      });
    }
    if (given === undefined && missing === 1)
      doubts.push({ about: 'oneEnd', values: { end, ...at(index) } });
  }
  const maze = build(entrance, exit);
  if (missing < 2) return { maze, basis: unmarked ? 'numbers' : 'markers' };
  const basis = byGaps ? 'gaps' : 'corners';
  doubts.push({ about: basis });
  return { maze, basis };
}

function markedAs({ cells }: Sheet, legend: Legend, end: End): number[] {
  const found: number[] = [];
  const symbol = legend.indexOf(end);
  for (let index = cells.indexOf(symbol); index >= 0 && found.length < MOST_EXITS;) {
    found.push(index);
    index = cells.indexOf(symbol, index + 1);
  }
  return found;
}

/** The openings in an otherwise solid outer wall, each a few cells wide at most. */
function gapsIn(sheet: Sheet, isOpen: (index: number) => boolean): number[][] {
  const border = borderOf(sheet);
  const openings = border.filter(isOpen);
  if (openings.length > Math.max(2, Math.min(border.length / 10, 12))) return [];
  const gaps: number[][] = [];
  for (const index of openings) {
    const wider = gaps.find(
      (gap) =>
        gap.includes(index - sheet.cols) || (index % sheet.cols > 0 && gap.includes(index - 1)),
    );
    if (wider) wider.push(index);
    else gaps.push([index]);
  }
  return gaps;
}
