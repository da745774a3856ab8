/** Step two: split each row into one symbol for each cell. */
import type { Row } from './rows';

export interface Splitter {
  split(text: string): string[];
  /** Whether each character is a cell, so that a space may be one too. */
  byCharacter?: boolean;
}

const SAMPLE_ROWS = 60;
const SAMPLE_LENGTH = 2000;

/** An entry as its value: without quotes or brackets, and 1.0 as 1. An empty one is a space. */
function valueOf(entry: string): string {
  if (entry.length === 1) return entry;
  const bare = entry
    .trim()
    .replace(/^[[{]+|[\]}]+;?$/g, '')
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  if (/^[-+]?\d+[.,]\d*(e[-+]?\d+)?$/i.test(bare)) return String(Number(bare.replace(',', '.')));
  return bare || ' ';
}

function byDelimiter(delimiter: string): Splitter {
  // A maze repeats a few entries millions of times.
  const known = new Map<string, string>();
  const remembered = (entry: string): string => {
    if (entry.length === 1) return entry;
    const value = known.get(entry) ?? valueOf(entry);
    if (known.size < 100) known.set(entry, value);
    return value;
  };
  return { split: (text) => text.split(delimiter).map(remembered) };
}

const bySpaces: Splitter = {
  split: (text) => (text.match(/'.?'|".?"|[^\s,;[\]]+/gu) ?? []).map(valueOf),
};

/** A character with its accents, or an emoji that is made of several characters. */
const GRAPHEME = /[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic}?)*/gu;

const byCharacter: Splitter = {
  byCharacter: true,
  // Matching is slow, so it is kept for the rows that need it.
  split: (text) =>
    /[\u200d\p{M}\p{Emoji_Modifier}]/u.test(text)
      ? (text.match(GRAPHEME) ?? [])
      : Array.from(text.replaceAll('\t', ' ')),
};

export function commonest<Value>(values: Iterable<Value>): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** The separator that most of the rows use. */
export function splitterFor(rows: Row[]): Splitter {
  // The longest rows, since a small maze can have more lines of sizes and ends than of cells.
  const all = rows.slice(0, SAMPLE_ROWS).map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  const longest = Math.max(...all.map((text) => text.trim().length));
  const sample = all.filter((text) => text.trim().length * 3 > longest || text.includes('\t'));
  const most = (test: (text: string) => boolean): boolean =>
    sample.filter(test).length * 2 > sample.length;

  const ruled = new Set(sample.map((text) => text.split('|').length)).size === 1;
  const delimiter = ['\t', ';', ',', '|'].find((delimiter) =>
    most((text) => {
      const entries = text.split(delimiter);
      const between =
        delimiter === '|'
          ? /\d/.test(text) || !text.includes('  ') || ruled
          : text.trim().includes(delimiter);
      return (
        between &&
        entries.length > (delimiter === '|' ? 2 : 1) &&
        entries.every((entry) => isOneValue(valueOf(entry)))
      );
    }),
  );
  if (delimiter) return byDelimiter(delimiter);

  const split = sample.map(bySpaces.split);
  const spaced = most((text) => {
    const entries = bySpaces.split(text);
    return entries.length > 1 && entries.every(isOneValue);
  });
  if (!spaced)
    return split.every((entries) => entries.length === 1) && split.flat().includes('888')
      ? bySpaces
      : byCharacter;
  // Where one symbol is nearly all there is, the gaps between its uses are the other one.
  const symbols = [...split.flat().join('')];
  const main = commonest(symbols);
  const uneven = new Set(split.map(({ length }) => length)).size > 1;
  const gapped = uneven && symbols.filter((symbol) => symbol !== main).length <= 2;
  return gapped && most((text) => !/[02-9]/.test(text)) ? byCharacter : bySpaces;
}

/** A number, a word or one character, and not a run of cells such as "###" or "0110". */
function isOneValue(entry: string): boolean {
  if (/^[01]{2,}$/.test(entry)) return false;
  return /^(-?\d{1,4}|[A-Z]?[a-z]{2,6}|TRUE|FALSE|WALL|PATH|\.\.\.)$/.test(entry)
    ? !/^([a-z])\1/.test(entry)
    : byCharacter.split(entry).length === 1;
}
