/** A program's layers as SVG paths. Each has a colour and a shape, so that colour is never the only cue. */
import type { Position } from '../../core/maze';
import type { Layer } from '../../debugging/layers';
import { areAdjacent, keyOf } from '../../debugging/marking';
import { UNIT } from '../../drawing/shapes';

export type Shape = Layer['shape'] | 'inset' | 'calls';

const HALF = UNIT / 2;
const centre = ({ row, col }: Position): string => `${col * UNIT + HALF} ${row * UNIT + HALF}`;

/** From a cell's centre. */
const STAMPS = {
  inset: 'm-8.5-8.5h6l-6 6z',
  waiting: 'm-7.5-7.5h15v15h-15z',
  spot: 'm-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z',
};

function arrow(from: Position, to: Position): string {
  if (!areAdjacent(from, to))
    return from.row === to.row && from.col === to.col ? '' : `M${centre(from)}L${centre(to)}`;
  const [x, y] = [2.5 * (to.col - from.col), 2.5 * (to.row - from.row)];
  return `M${centre(from)}m${x} ${y}l${2.5 * x} ${2.5 * y}m${y - x} ${-x - y}l${x - y} ${x + y}l${-x - y} ${x - y}`;
}

/** One rectangle for each run of cells in a row, since a large maze has too many to draw one by one. */
function runs(cells: Position[]): string {
  // The ring round the maze is row and column -1.
  const keys = Uint32Array.from(cells, ({ row, col }) =>
    keyOf({ row: row + 1, col: col + 1 }),
  ).sort();
  let path = '';
  for (let first = 0, next = 1; next <= keys.length; next++) {
    if (keys[next] - keys[next - 1] <= 1) continue;
    const [row, col] = [(keys[first] >>> 16) - 1, (keys[first] & 0xffff) - 1];
    const width = (keys[next - 1] - keys[first] + 1) * UNIT;
    path += `M${col * UNIT} ${row * UNIT}h${width}v${UNIT}h${-width}z`;
    first = next;
  }
  return path;
}

export function pathOf(shape: Shape, cells: Layer['cells']): string {
  if (shape === 'fill') return runs(cells);
  if (shape === 'arrows')
    return cells.map((cell) => (cell.target ? arrow(cell, cell.target) : '')).join('');
  if (shape !== 'line' && shape !== 'calls')
    return cells.map((cell) => `M${centre(cell)}${STAMPS[shape]}`).join('');
  // A curve tells a jump from a move.
  const join = (index: number): string =>
    index === 0 ? 'M' : areAdjacent(cells[index - 1], cells[index]) ? 'L' : 'A40 40 0 0 0 ';
  return cells.map((cell, index) => join(index) + centre(cell)).join('');
}

/** What stands for a shape in the list of layers. */
export function swatchOf(shape: Shape): string {
  const at = { row: 0, col: 0 };
  if (shape === 'line' || shape === 'calls') return 'M2 10h16';
  return shape === 'arrows' ? 'M3 10h14m-4-4l4 4l-4 4' : pathOf(shape, [at]);
}
