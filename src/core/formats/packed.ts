import { Maze, type Cell, type Position } from '../maze';

/** The URL-safe Base64 alphabet. Each letter holds six cells, the first in its lowest bit. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** `rows.cols.entrance.exit.cells` */
const VERSION_1 = /^(\d+)\.(\d+)\.(\d+)\.(\d+)\.([\w-]+)$/;
/** `v2.rows.cols.entrances.exits.cells.costs`, with `_` between ends and a digit for each cost. */
const VERSION_2 = /^v2\.(\d+)\.(\d+)\.([\d_]*)\.([\d_]*)\.([\w-]+)\.([1-9]*)$/;

/** `v3.symbols.` and then either of those. `_` is between symbols, and `-` between code points in base 36. */
const VERSION_3 = /^v3\.((?:[\da-z-]{0,24}_){3}[\da-z-]{0,24})\.(?!v3)(.+)$/;

/** A maze as one short word, for storage and links, in the lowest version that is enough. */
export function pack(maze: Maze): string {
  if (maze.symbols) {
    const spelt = (symbol: string): string =>
      Array.from(symbol, (letter) => letter.codePointAt(0)?.toString(36)).join('-');
    return `v3.${maze.symbols.map(spelt).join('_')}.${pack(maze.withSymbols())}`;
  }
  const { rows, cols } = maze;
  const sixes = new Uint8Array(Math.ceil((rows * cols) / 6));
  for (let row = 0, index = 0, bit = 1; row < rows; row++) {
    for (let cell = maze.cellAt(row, 0), end = cell + cols; cell < end; cell++) {
      sixes[index] |= bit * +maze.isOpen(cell);
      bit = bit === 32 ? 1 : bit * 2;
      if (bit === 1) index++;
    }
  }
  const indexOf = (cell: Cell): number => {
    const { row, col } = maze.positionOf(cell);
    return row * cols + col;
  };
  const ends = [maze.entrances, maze.exits].map((cells) => cells.map(indexOf).join('_'));
  const cells = new TextDecoder().decode(sixes.map((six) => LETTERS.charCodeAt(six)));
  const word = [rows, cols, ...ends, cells].join('.');
  if (maze.isPlain()) return word;
  const costs = Array.from({ length: maze.costs ? rows : 0 }, (_, row) =>
    maze.costs?.subarray(maze.cellAt(row, 0), maze.cellAt(row, cols)).join(''),
  );
  return `v2.${word}.${costs.join('')}`;
}

/** Throws unless the word is a whole maze within the size limit. */
export function unpack(word: string, maxSide: number): Maze {
  const [, symbols, plain] = VERSION_3.exec(word) ?? [];
  if (plain) {
    const read = (codes: string): string =>
      String.fromCodePoint(...(codes.match(/\w+/g) ?? []).map((code) => parseInt(code, 36)));
    return unpack(plain, maxSide).withSymbols(symbols.split('_').map(read));
  }
  const [, ...parts] = VERSION_1.exec(word) ?? VERSION_2.exec(word) ?? [];
  const [rows, cols] = parts.map(Number);
  const [, , entrances = '', exits = '', cells = '', digits = ''] = parts;
  const size = rows * cols;
  const [entrance, exit] = [entrances, exits].map((ends) => (ends.match(/\d+/g) ?? []).map(Number));
  const isWhole =
    Math.max(rows, cols) <= maxSide &&
    cells.length === Math.ceil(size / 6) &&
    [0, size].includes(digits.length) &&
    [entrance, exit].every((ends) => ends.every((index) => index < size));
  if (!isWhole) throw new RangeError('Not a maze');

  const costs = digits ? new Uint8Array((rows + 2) * (cols + 2)).fill(1) : undefined;
  for (let index = 0; costs && index < size; index++)
    costs[index + 2 * Math.floor(index / cols) + cols + 3] = Number(digits[index]);
  const sixes = new TextEncoder()
    .encode(cells)
    .map((code) => LETTERS.indexOf(String.fromCharCode(code)));
  const at = (index: number): Position => ({ row: Math.floor(index / cols), col: index % cols });
  const isOpen = (row: number, col: number): boolean => {
    const index = row * cols + col;
    return (sixes[Math.floor(index / 6)] >> (index % 6)) % 2 === 1;
  };
  return new Maze(
    { rows, cols },
    { entrance: entrance.map(at), exit: exit.map(at) },
    isOpen,
    costs,
  );
}
