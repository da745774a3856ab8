/** Which of a maze's values are walls: the maze reader's judgement, checked against where the program went. */
import type { Position } from '../core/maze';
import { MazeError } from '../core/maze-error';
import { isAmong, SURE_WALLS } from '../core/reading/conventions';
import type { Doubt } from '../core/reading/doubts';
import { guessLegend } from '../core/reading/legend';
import { sheetOf, type Sheet } from '../core/reading/sheet';
import { statedSymbol } from '../core/reading/statements';
import { symbolOf, widthOf, type Rows } from './grids';

export interface Walls {
  symbols: string[];
  /** Every value that could be chosen instead. */
  choices: string[];
  /** Whether nothing speaks against it, so that a route may be said to cross a wall. */
  isSure: boolean;
}

function readersWalls(
  sheet: Sheet,
  stated?: string,
): { symbols: string[]; ground: string[]; isSure: boolean } {
  const doubts: Doubt[] = [];
  const legend = guessLegend(
    sheet,
    doubts,
    sheet.symbols.find((symbol) => symbol === stated),
  );
  const meaning = (...meanings: string[]): string[] =>
    sheet.symbols.filter((_, index) => meanings.includes(legend[index]));
  return {
    symbols: meaning('wall'),
    ground: meaning('wall', 'open'),
    isSure: !doubts.some(({ about }) => about === 'wall'),
  };
}

/** `entered` has, for each way of reading the program's cells, those that its search took in. */
export function judgeWalls(
  rows: Rows,
  entered: Position[][],
  source: string,
  field: string = '',
): Walls {
  let sheet: Sheet;
  try {
    sheet = sheetOf(rows.length, widthOf(rows), (row, col) => symbolOf(rows[row][col]));
  } catch (error) {
    if (error instanceof MazeError) return { symbols: [], choices: [], isSure: false };
    throw error;
  }
  const { symbols: choices, counts } = sheet;
  const byField = /wall|block|obst/i.test(field)
    ? 'true'
    : /open|walk|pass/i.test(field)
      ? 'false'
      : undefined;
  // A comment may be about another grid, such as the one that this was made from.
  const isPlain = choices.some(
    (symbol, at) => isAmong(SURE_WALLS, symbol) && 2 * counts[at] > rows.flat().length,
  );
  const read = readersWalls(sheet, byField ?? (isPlain ? undefined : statedSymbol(source, 'wall')));

  /** The share of the entered cells that lie on these symbols, by the kindest reading. */
  const trodden = (symbols: string[]): number =>
    Math.min(
      ...entered.map((cells) => {
        const on = cells.filter(
          ({ row, col }) =>
            rows[row]?.[col] === undefined || symbols.includes(symbolOf(rows[row]?.[col])),
        );
        return on.length / Math.max(cells.length, 1);
      }),
    );
  const hasEvidence = entered.some(({ length }) => length >= 3);
  const countOf = (symbol: string): number => counts[choices.indexOf(symbol)];

  // Many different values are costs, heights or letters. Only one that stands apart, and is never entered, is a wall.
  const numbers = choices.filter((symbol) => /^-?\d+$/.test(symbol));
  const letters = choices.filter((symbol) => /^[a-z]$/i.test(symbol));
  if (
    numbers.length > 4 ||
    (letters.length > 6 && letters.length === choices.length) ||
    (numbers.length === 4 && numbers.filter((symbol) => countOf(symbol) > 1).length > 2)
  ) {
    const greatest = Math.max(...numbers.map(Number));
    const standsApart = (symbol: string): boolean =>
      isAmong([...SURE_WALLS, '0', 'inf', 'null', 'X'], symbol) ||
      (+symbol === greatest && greatest >= 99);
    const symbols = choices.filter(
      (symbol) =>
        standsApart(symbol) && trodden([symbol]) === 0 && (countOf(symbol) > 1 || symbol !== '0'),
    );
    return { symbols, choices, isSure: false };
  }

  if (!hasEvidence || read.symbols.some((symbol) => isAmong(SURE_WALLS, symbol) && symbol !== '-1'))
    return { symbols: read.symbols, choices, isSure: read.isSure };
  // A search that keeps to the supposed walls, and never enters some other common value, knows better.
  const isCommon = (symbol: string): boolean => countOf(symbol) > 1 || /^[01]$/.test(symbol);
  const [avoided] = read.ground
    .filter(
      (symbol) => !read.symbols.includes(symbol) && isCommon(symbol) && trodden([symbol]) <= 0.05,
    )
    .sort((a, b) => countOf(b) - countOf(a));
  const share = trodden(read.symbols);
  const isMarker = read.symbols.every((symbol) => countOf(symbol) === 1) && share > 0;
  if (avoided && (share >= 0.5 || isMarker))
    return { symbols: [avoided], choices, isSure: share > 0.9 };
  return { symbols: read.symbols, choices, isSure: read.isSure || share < 0.25 };
}
