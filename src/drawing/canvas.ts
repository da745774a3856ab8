import type { Cell, Maze } from '../core/maze';
import type { Palette, Raster } from './raster';
import { MARKS, type Concept, type Scene } from './scene';
import { GLYPHS, UNIT } from './shapes';

/** The cell size, in screen pixels, from which glyphs and rules are worth drawing. */
const DETAILED = 12;
/** The ends are never drawn smaller than this, so that they can be seen and grabbed. */
export const SMALLEST_END = 18;

/** Where the maze's top left corner is on the canvas, and the size of a cell, in screen pixels. */
export interface Viewport {
  x: number;
  y: number;
  size: number;
  width: number;
  height: number;
}

/** A line through cell centres, in cells, with a point only where it turns. */
export function pathThrough(maze: Maze, cells: Cell[]): Path2D {
  const path = new Path2D();
  cells.forEach((cell, index) => {
    if (cell - cells[index - 1] === cells[index + 1] - cell) return;
    const { row, col } = maze.positionOf(cell);
    path.lineTo(col + 0.5, row + 0.5);
  });
  return path;
}

/** Paints the part of a scene that is in view, with the same shapes as the SVG. */
export function paint(
  context: CanvasRenderingContext2D,
  { scene, raster, line, cursor }: { scene: Scene; raster: Raster; line: Path2D; cursor?: Cell },
  view: Viewport,
  palette: Palette,
): void {
  const { maze } = scene;
  const { x, y, size } = view;
  const glyph = (concept: Concept, cell: Cell, least: number = 0): Path2D => {
    const { row, col } = maze.positionOf(cell);
    const side = Math.max(size, least);
    const corner = (start: number, index: number): number =>
      start + (index + 0.5) * size - side / 2;
    const path = new Path2D();
    const place = new DOMMatrix([side / UNIT, 0, 0, side / UNIT, corner(x, col), corner(y, row)]);
    path.addPath(new Path2D(`M0 0${GLYPHS[concept] ?? ''}`), place);
    return path;
  };
  const stroke = (path: Path2D, colour: string, width: number): void => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  };

  context.clearRect(0, 0, view.width, view.height);
  context.lineCap = context.lineJoin = 'round';
  context.imageSmoothingEnabled = size < 3;
  context.imageSmoothingQuality = 'high';
  context.drawImage(raster.bitmap, x, y, maze.cols * size, maze.rows * size);

  if (size >= DETAILED) {
    const inView = (start: number, extent: number, count: number): number[] => {
      const first = Math.max(0, Math.floor(-start / size));
      const length = Math.min(count, Math.ceil((extent - start) / size)) - first;
      return Array.from({ length }, (_, index) => first + index);
    };
    const [rows, cols] = [inView(y, view.height, maze.rows), inView(x, view.width, maze.cols)];
    context.fillStyle = '#7886a038';
    for (const row of rows) context.fillRect(x, y + row * size, maze.cols * size, 1);
    for (const col of cols) context.fillRect(x + col * size, y, 1, maze.rows * size);
    for (const cell of rows.flatMap((row) => cols.map((col) => maze.cellAt(row, col)))) {
      const tile = MARKS[raster.marks?.[cell] ?? 0];
      if (GLYPHS[tile])
        stroke(glyph(tile, cell), palette[`${tile}-glyph`], size / (tile === 'visited' ? 10 : 18));
    }
  }

  context.save();
  context.transform(size, 0, 0, size, x, y);
  const width = Math.max(0.17, 1.5 / size);
  if (size < 3) stroke(line, palette.open, 2.5 * width);
  stroke(line, palette['route-glyph'], width);
  context.restore();

  for (const end of ['entrance', 'exit'] as const) {
    const path = glyph(end, maze[end], SMALLEST_END);
    stroke(path, palette.open, 3);
    context.fillStyle = palette[`${end}-glyph`];
    context.fill(path);
  }
  if (scene.current !== undefined)
    stroke(glyph('current', scene.current, 10), palette['current-glyph'], 2.5);
  if (cursor !== undefined) stroke(glyph('current', cursor, 14), palette.ink, 3);
}
