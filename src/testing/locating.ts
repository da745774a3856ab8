/** Finds a program's maze in its code, its input or its files, so that its cells can be changed. */
import { commonest } from '../core/answers/drawings';
import type { Maze, Position } from '../core/maze';

/** A program and all that it reads. */
export interface Texts {
  code: string;
  stdin: string;
  files: Record<string, string>;
}

/** One cell as it is written. */
export interface Token {
  text: string;
  at: number;
}

export interface Written {
  /** `code`, `stdin`, or a file's name after a slash. */
  where: string;
  rows: Token[][];
  /** Whether each cell is a value of its own, and not a letter of a string or of a line. */
  areValues: boolean;
  wall: string;
  floor: string;
  /** Whether the same text has another maze, whose answer could be taken for this one's. */
  hasOthers: boolean;
}

const VALUE = /'(?:\\.|[^'\\])'|"[^"\n]"|\/\/.*|\/\*.*?\*\/|-?[\p{L}\d_.]+/gu;

/** The ways in which rows are written: a pattern whose last group is a row's inside, and the pattern of a cell. */
const FORMS: [row: RegExp, cell: RegExp, areValues: boolean][] = [
  [/[[{(]((?:'[^'\n]'|[^[\]{}()'])+)[\]})]/dg, VALUE, true],
  [/(["'])((?:(?!\1).)+)\1/dg, /./gu, false],
  [/^(.+)$/dgm, /[^\s,;]+/g, true],
  [/^(.+)$/dgm, /./gu, false],
  // A long string of Python's, which may be indented.
  [/^(?:.{0,80}["']{3}(?=.)|[ \t]*)([^\s"'](?:[^"'\n]*[^\s"'])?)/dgm, /./gu, false],
];

function rowsIn(text: string, row: RegExp, cell: RegExp): Token[][] {
  return [...text.matchAll(row)].map((found) => {
    const [from] = found.indices?.at(-1) ?? [0];
    const tokens = [...found[found.length - 1].matchAll(cell)].map(({ 0: text, index }) => ({
      text,
      at: from + index,
    }));
    return tokens.filter(({ text }) => !/^\/[/*]/.test(text));
  });
}

/** The symbols of a block of rows, if its walls are where the picture has them. */
function symbolsOf(
  rows: Token[][],
  walls: boolean[][],
): Pick<Written, 'wall' | 'floor'> | undefined {
  const textsOf = (isWall: boolean): string[] =>
    rows.flatMap((tokens, row) =>
      tokens.filter((_, col) => walls[row][col] === isWall).map(({ text }) => text),
    );
  const [ofWalls, ofFloor] = [textsOf(true), textsOf(false)];
  const [wall, floor] = [commonest(ofWalls), commonest(ofFloor)];
  if (wall === undefined || floor === undefined || ofFloor.includes(wall)) return undefined;
  return ofWalls.every((text) => text === wall) ? { wall, floor } : undefined;
}

function hasMaze(rows: Token[][], wall: string, floor: string): boolean {
  const isMazeRow = (tokens: Token[] = []): boolean =>
    tokens.length > 2 &&
    tokens.filter(({ text }) => text !== wall && text !== floor).length <= tokens.length / 4;
  return rows.some(
    (tokens, at) =>
      isMazeRow(tokens) &&
      isMazeRow(rows[at + 1]) &&
      rows[at + 1].length === tokens.length &&
      [wall, floor].every((symbol) => tokens.some(({ text }) => text === symbol)),
  );
}

function sourcesOf({ code, stdin, files }: Texts): [where: string, text: string][] {
  return [
    ['stdin', stdin],
    ...Object.entries(files).map(([name, text]): [string, string] => [`/${name}`, text]),
    ['code', code],
  ];
}

export function locate(texts: Texts, walls: boolean[][]): Written | undefined {
  const [height, width] = [walls.length, walls[0]?.length];
  for (const [where, text] of height > 0 ? sourcesOf(texts) : []) {
    for (const [row, cell, areValues] of FORMS) {
      const all = rowsIn(text, row, cell);
      for (let top = 0; top + height <= all.length; top++) {
        const rows = all[top].length === width ? all.slice(top, top + height) : [];
        const symbols =
          rows.length > 0 && rows.every(({ length }) => length === width) && symbolsOf(rows, walls);
        if (symbols)
          return {
            where,
            rows,
            areValues,
            ...symbols,
            hasOthers: hasMaze(all.toSpliced(top, height, []), symbols.wall, symbols.floor),
          };
      }
    }
  }
  return undefined;
}

/** The texts with each cell written anew. */
export function rewritten(
  texts: Texts,
  { where, rows }: Written,
  textFor: (row: number, col: number) => string,
): Texts {
  const [, old] = sourcesOf(texts).find(([name]) => name === where) as [string, string];
  let [text, from] = ['', 0];
  rows.forEach((tokens, row) =>
    tokens.forEach((token, col) => {
      text += old.slice(from, token.at) + textFor(row, col);
      from = token.at + token.text.length;
    }),
  );
  text += old.slice(from);
  return where.startsWith('/')
    ? { ...texts, files: { ...texts.files, [where.slice(1)]: text } }
    : { ...texts, [where]: text };
}

/** How a cell of another maze is written. An end keeps its symbol. */
export function textAt(
  { rows, wall, floor }: Written,
  maze: Maze,
  row: number,
  col: number,
): string {
  if (!maze.isOpen(maze.cellAt(row, col))) return wall;
  return rows[row][col].text === wall ? floor : rows[row][col].text;
}

export function withMaze(texts: Texts, written: Written, maze: Maze): Texts {
  return rewritten(texts, written, (row, col) => textAt(written, maze, row, col));
}

/** The cells that are neither wall nor floor. */
export function markersIn({ rows, wall, floor }: Written): (Position & { text: string })[] {
  return rows.flatMap((tokens, row) =>
    tokens.flatMap(({ text }, col) => (text === wall || text === floor ? [] : { row, col, text })),
  );
}
