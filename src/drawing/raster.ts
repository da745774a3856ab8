import type { Maze } from '../core/maze';
import { MARKS, type Scene } from './scene';

/** Each concept's colour as "rgb(r, g, b)": its tint by name, and its glyph's with "-glyph" added. */
export type Palette = Record<string, string>;

/** A large maze at one pixel a cell. */
export interface Raster {
  bitmap: ImageBitmap;
  /** By cell, as in a moment, for the glyphs that are drawn when the cells are large enough. */
  marks?: Uint8Array;
  /** Whether the scene's line is coloured into the bitmap, and so is not to be stroked. */
  hasLine: boolean;
}

function pixelOf(colour: string): number {
  const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}

/**
 * A longer line is coloured into the raster, since stroking it would hold up every pan. The larger
 * the maze, the more it takes for coloured cells to show.
 */
function longestStroked({ capacity }: Maze): number {
  return Math.min(Math.max(capacity / 40, 20_000), 100_000);
}

export function rasterOf(
  { maze, lines }: Pick<Scene, 'maze' | 'lines'>,
  palette: Palette,
  marks?: Uint8Array,
): Raster {
  const line = lines.route ?? lines.trail ?? [];
  const hasLine = line.length > longestStroked(maze);
  const { rows, cols } = maze;
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const wall = pixelOf(palette.wall);
  const tints = Uint32Array.from(MARKS, (tile) => pixelOf(palette[tile] ?? palette.open));
  for (let row = 0; row < rows; row++) {
    const first = maze.cellAt(row, 0);
    for (let col = 0; col < cols; col++) {
      pixels[row * cols + col] = maze.isOpen(first + col)
        ? tints[marks ? marks[first + col] : 0]
        : wall;
    }
  }
  const route = pixelOf(palette['route-glyph']);
  for (const cell of hasLine ? line : []) {
    const { row, col } = maze.positionOf(cell);
    pixels[row * cols + col] = route;
  }

  const canvas = new OffscreenCanvas(cols, rows);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return { bitmap: canvas.transferToImageBitmap(), marks, hasLine };
}
