import type { Cell, Maze } from '../core/maze';

/** Things that fill a cell. Each has one colour and one shape everywhere. */
export type Tile =
  | 'wall'
  | 'ring'
  | 'erased'
  | 'marked'
  | 'abandoned'
  | 'frontier'
  | 'visited'
  | 'lowered'
  | 'neighbour'
  | 'twin'
  | 'detour'
  | 'long-detour';

/** Things that run through cell centres. */
type Line = 'trail' | 'route';

export type Concept =
  Tile | Line | 'open' | 'entrance' | 'exit' | 'current' | 'tried' | 'crossed' | 'named' | 'arrow';

/** The tiles that a run leaves on cells, as numbers for a typed array. */
export const Mark = {
  none: 0,
  marked: 1,
  erased: 2,
  abandoned: 3,
  frontier: 4,
  visited: 5,
  lowered: 6,
} as const;
export const MARKS = Object.keys(Mark) as Tile[];

/** The array as the program sees it, or a picture with nothing, counts, sums or arrows in it. */
export type View = 'numbers' | 'picture' | 'counts' | 'estimates' | 'arrows';

/** Past this many rows or columns, a maze is painted on a canvas instead of as SVG. */
export const LARGEST_SVG_SIDE = 60;

export function isLarge({ rows, cols }: Pick<Maze, 'rows' | 'cols'>): boolean {
  return Math.max(rows, cols) > LARGEST_SVG_SIDE;
}

/** What to draw, with nothing said about how. Painters and screen-reader labels both read it. */
export interface Scene {
  maze: Maze;
  /** What lies on an open cell. */
  tiles: Map<Cell, Tile>;
  labels: Map<Cell, string>;
  lines: Partial<Record<Line, Cell[]>>;
  /** For each cell that has one, the cell that its arrow points at. */
  arrows?: Map<Cell, Cell>;
  current?: Cell;
  /** The neighbour that is being looked at. It may be a wall, or past the edge. */
  tried?: Cell;
  /** The neighbours of the current cell that have just been turned down. */
  crossed?: Cell[];
  /** The cell that the reader is pointing at in the prose. */
  named?: Cell;
  /** For a reader's program: by cell, the variables that hold or mark it. */
  marks?: Map<Cell, string[]>;
  /** A ring around the maze: room kept for it, or drawn and counted from. */
  ring?: 'reserved' | 'drawn';
  /** The number that labels the maze's first row and column. */
  countFrom?: number;
}

export function bareScene(maze: Maze): Scene {
  return { maze, tiles: new Map(), labels: new Map(), lines: {} };
}
