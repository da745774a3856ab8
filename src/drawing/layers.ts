import type { Cell } from '../core/maze';
import type { Concept, Scene } from './scene';
import { GLYPHS, SQUARE, UNIT } from './shapes';

/** All of one concept as a single SVG path, so a redraw touches a handful of elements. */
export interface Layer {
  concept: Concept;
  /** A glyph that is `over` goes above the current cell and the labels. */
  part: 'tile' | 'glyph' | 'over';
  path: string;
}

/** The scene's layers, from the bottom up. Cell (0,0) has its top left corner at the origin. */
export function layersOf(scene: Scene): Layer[] {
  const { maze } = scene;
  const point = (cell: Cell, inset: number): string => {
    const { row, col } = maze.positionOf(cell);
    return `${col * UNIT + inset} ${row * UNIT + inset}`;
  };
  const stamp = (concept: Concept, cells: Cell[]): Layer => {
    const shape = GLYPHS[concept];
    const path = shape ? cells.map((cell) => `M${point(cell, 0)}${shape}`).join('') : '';
    return { concept, part: 'glyph', path };
  };
  // A square ends where it began, so each is placed from the last, and a row repeats itself.
  const tile = (concept: Concept, cells: Cell[]): Layer => {
    const squares = cells
      .map((cell) => maze.positionOf(cell))
      .map(({ row, col }, index, all) => {
        const last = all[index - 1] ?? { row: 0, col: 0 };
        return `m${(col - last.col) * UNIT} ${(row - last.row) * UNIT}${SQUARE}`;
      });
    return { concept, part: 'tile', path: squares.join('') };
  };

  const groups = new Map<Concept, Cell[]>([['wall', []]]);
  const add = (concept: Concept, cell: Cell): void => {
    if (!groups.get(concept)?.push(cell)) groups.set(concept, [cell]);
  };
  for (let cell = 0; cell < maze.capacity; cell++) {
    if (maze.isOpen(cell)) continue;
    if (maze.contains(maze.positionOf(cell))) add('wall', cell);
    else if (scene.ring === 'drawn') add('ring', cell);
  }
  scene.tiles.forEach(add);

  const lines = Object.entries(scene.lines).map(([concept, cells]): Layer => {
    const path = cells
      .map((cell, index) => {
        if (index === 0) return `M${point(cell, UNIT / 2)}`;
        const [from, to] = [cells[index - 1], cell].map((end) => maze.positionOf(end));
        // Only faulty code jumps. A curve tells its jump from a walk.
        const jumps = Math.hypot(from.row - to.row, from.col - to.col) >= 2;
        return (jumps ? 'A26 26 0 0 0 ' : 'L') + point(cell, UNIT / 2);
      })
      .join('');
    return { concept: concept as Concept, part: 'glyph', path };
  });
  const arrows = [...(scene.arrows ?? [])].map(([cell, target]) => {
    const from = maze.positionOf(cell);
    const to = maze.positionOf(target);
    const [x, y] = [3 * (to.col - from.col), 3 * (to.row - from.row)];
    // A shaft through the centre, then the two barbs at its tip.
    return `M${point(cell, UNIT / 2)}m${-1.5 * x} ${-1.5 * y}l${3 * x} ${3 * y}m${y - x} ${-x - y}l${x - y} ${x + y}l${-x - y} ${x - y}`;
  });
  // A bar across the way to each, like a shut door. It is between the cells, and so hides nothing.
  const crosses = (scene.crossed ?? []).map((cell) => {
    const [from, to] = [scene.current ?? cell, cell].map((end) => maze.positionOf(end));
    const [x, y] = [6 * Math.sign(to.row - from.row), 6 * Math.sign(from.col - to.col)];
    const middle = (a: number, b: number): number => ((a + b + 1) * UNIT) / 2;
    return `M${middle(from.col, to.col) - x} ${middle(from.row, to.row) - y}l${2 * x} ${2 * y}`;
  });
  return [
    ...[...groups].map(([concept, cells]) => tile(concept, cells)),
    ...[...groups].map(([concept, cells]) => stamp(concept, cells)),
    ...lines,
    { concept: 'arrow', part: 'glyph', path: arrows.join('') } as const,
    stamp('entrance', [...maze.entrances]),
    stamp('exit', [...maze.exits]),
    stamp('tried', scene.tried === undefined ? [] : [scene.tried]),
    { concept: 'crossed', part: 'over', path: crosses.join('') } as const,
    { ...stamp('named', scene.named === undefined ? [] : [scene.named]), part: 'over' } as const,
  ].filter((layer) => layer.path);
}

/** The lines between cells. */
export function rulesOf({ maze, ring }: Scene): string {
  const first = ring === 'drawn' ? -UNIT : 0;
  const bottom = maze.rows * UNIT - first;
  const right = maze.cols * UNIT - first;
  let path = '';
  for (let y = first; y <= bottom; y += UNIT) path += `M${first} ${y}H${right}`;
  for (let x = first; x <= right; x += UNIT) path += `M${x} ${first}V${bottom}`;
  return path;
}
