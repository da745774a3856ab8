/** Finds the maze where a program has printed it. */
import type { Maze } from '../maze';

/** By row and column of the maze, the symbol that was printed there. */
export type Drawing = string[][];

const LEAST_FIT = 0.7;
const MOST_CELLS = 1_000_000;

/** Each cell is so many characters wide, and the others of them are blank or say the same. */
function cellsOfWidth(line: string, width: number, from: number): string[] | undefined {
  const letters = [...line];
  const cells = letters.filter((_, at) => at % width === from);
  const isPadded = letters.every(
    (letter, at) => letter === cells[Math.floor(at / width)] || ' |[]'.includes(letter),
  );
  return isPadded ? cells : undefined;
}

/** A line with a word or a pair of numbers in it is no row of art. */
const isArt = (line: string): boolean =>
  !/[a-z]{2}|\d, ?\d|[^\P{Script=Han}墙路口起终入出上下左右]/u.test(
    line.replace(/[oxsevp]|(.)\1+/g, ' '),
  );

/** The ways to part a line into cells. The first is for tables, whose rows are always whole. */
const SPLITTERS: ((line: string) => string[] | undefined)[] = [
  (line) => {
    const cells = line.split(/[\s,[\]{}'"|;]+/).filter(Boolean);
    return cells.every((cell) => /^(-?\d+|\D{1,2}|true|false|none|inf|\d+:)$/iu.test(cell))
      ? cells
      : undefined;
  },
  ...[
    [1, 0],
    [2, 0],
    [2, 1],
    [3, 1],
    [3, 2],
  ].map(
    ([width, from]) =>
      (line: string) =>
        isArt(line) ? cellsOfWidth(line, width, from) : undefined,
  ),
  // A wide character takes the room of two blanks.
  (line) =>
    isArt(line) && /^( {2}|\P{ASCII})*$/u.test(line) ? [...line.replaceAll('  ', ' ')] : undefined,
  (line) =>
    /^\W*('.'|".")/u.test(line)
      ? [...line.matchAll(/['"](.)['"]/gu)].map(([, cell]) => cell)
      : undefined,
];

export function commonest(symbols: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function symbolsOn(maze: Maze, drawing: Drawing, test: (cell: number) => boolean): string[] {
  return maze.mapCells((cell, row, col) => (test(cell) ? [drawing[row][col]] : [])).flat(2);
}

/** How well some rows fit the maze, from 0 to 1: its walls are all one symbol, and its open cells are not. */
function fitOf(maze: Maze, drawing: Drawing): number {
  const walls = symbolsOn(maze, drawing, (cell) => !maze.isOpen(cell));
  const open = symbolsOn(maze, drawing, (cell) => maze.isOpen(cell));
  const wall = commonest(walls);
  const [alike, unlike] = [
    walls.filter((symbol) => symbol === wall).length,
    open.filter((symbol) => symbol !== wall).length,
  ];
  const isOfSymbols =
    new Set(open.filter((symbol) => !/^-?\d+$/.test(symbol))).size <= 12 &&
    new Set(open).size + +(wall !== undefined) > 1;
  // A table of 0s with the route as 1s has the wall's symbol on open cells too. No other drawing has.
  const mayShare = /^(-?\d+|[.\-_ ]|false)$/i.test(wall ?? '');
  if (!isOfSymbols || unlike < 2 || (unlike < 0.9 * open.length && !mayShare)) return 0;
  return walls.length - alike <= Math.max(2, 0.25 * walls.length)
    ? (alike + unlike / 100) / (walls.length + open.length / 100)
    : 0;
}

/** Each time that the maze is printed in some lines, and the lines without those. */
export function drawingsIn(maze: Maze, lines: string[]): { drawings: Drawing[]; rest: string[] } {
  const { rows, cols } = maze;
  const [drawings, rest] = [[] as Drawing[], [...lines]];
  if (rows * cols > MOST_CELLS || rows * cols < 4) return { drawings, rest };
  const tables = SPLITTERS.map((split) =>
    lines.map((line) => (line.length <= 12 * (cols + 3) ? split(line.trimEnd()) : undefined)),
  );

  // A ring, a frame or the rows' numbers may come first. Blanks at the end of a line may be left off.
  const candidatesAt = (
    top: number,
  ): { drawing: Drawing; fit: number; top: number; left: number }[] =>
    tables.flatMap((table, way) => {
      const isRow = (cells?: string[]): cells is string[] =>
        !!cells && cells.length <= cols + 4 && cells.length >= (way === 0 ? cols : 1);
      if (!isRow(table[top]) || !isRow(table[top + rows - 1])) return [];
      const block = table.slice(top, top + rows);
      if (!block.every(isRow)) return [];
      return [0, 1, 2, 3].flatMap((left) => {
        const widest = Math.max(...block.map(({ length }) => length));
        const isWhole =
          widest >= left + cols &&
          widest <= cols + 2 * left &&
          (way > 0 || block.every(({ length }) => length === widest));
        const drawing =
          isWhole &&
          block.map((cells) => Array.from({ length: cols }, (_, col) => cells[left + col] ?? ' '));
        return drawing ? { drawing, top, left, fit: fitOf(maze, drawing) } : [];
      });
    });

  let work = 0;
  for (let top = 0; top + rows <= lines.length && work < 20 * MOST_CELLS; top++) {
    const here = candidatesAt(top);
    work += here.length * rows * cols;
    if (!here.some(({ fit }) => fit > LEAST_FIT)) continue;
    const [best] = [...here, ...candidatesAt(top + 1), ...candidatesAt(top + 2)]
      .filter(({ fit }) => fit > LEAST_FIT)
      .sort((a, b) => a.left - b.left || b.fit - a.fit);
    drawings.push(best.drawing);
    rest.fill('', best.top, best.top + rows);
    top = best.top + rows - 1;
  }
  return { drawings, rest };
}
