/** How much of an array such as `int maze[105][105]` a program uses. */
import type { Position } from '../core/maze';
import { cellsWithin, MOST_CELLS, symbolOf } from './grids';
import type { ProgramRecording } from './recording';
import { isKind, isUnset, Thing, type Box, type Indexing, type Value } from './things';

/** An array with less to spare than this was made to fit, with or without a ring. */
const LEAST_SPARE = 3;

function boxOf(cells: Position[]): Box {
  const box = { top: Infinity, left: Infinity, bottom: 0, right: 0 };
  for (const { row, col } of cells) {
    [box.top, box.bottom] = [Math.min(box.top, row), Math.max(box.bottom, row + 1)];
    [box.left, box.right] = [Math.min(box.left, col), Math.max(box.right, col + 1)];
  }
  return box;
}

const areaOf = ({ bottom, right }: Box): number => bottom * right;
const lengthOf = (row?: Value): number =>
  isKind(row, 'list') ? row.items.length : typeof row === 'string' ? row.length : 0;
const lookOf = (value?: Value): string =>
  isKind(value, 'list', 'record') ? value.items.map(symbolOf).join() : symbolOf(value);

function writesByLine({ lines, calls }: ProgramRecording, indexings: Indexing[]): Indexing[][] {
  const byLine = new Map<string, Indexing[]>();
  for (const indexing of indexings.filter(({ writes }) => writes)) {
    const line = `${calls[indexing.step].file}:${lines[indexing.step]}`;
    if (!byLine.get(line)?.push(indexing)) byLine.set(line, [indexing]);
  }
  return [...byLine.values()];
}

/** Nothing, unless it is an array of rows. The recording must be at its end. */
export function usedPartOf(recording: ProgramRecording, thing: Thing): Box | undefined {
  const { items, room: height } = thing;
  const isRow = (row?: Value): boolean =>
    isKind(row, 'list') || (typeof row === 'string' && !thing.type.startsWith('char['));
  if (!items.some(isRow) || !items.every((row) => isRow(row) || row === null || isUnset(row)))
    return undefined;
  const width = items.reduce(
    (most: number, row) => Math.max(most, (row as Thing)?.room ?? lengthOf(row)),
    0,
  );
  const reported = {
    top: 0,
    left: 0,
    bottom: items.length,
    right: items.reduce((most: number, row) => Math.max(most, lengthOf(row)), 0),
  };
  if (areaOf(reported) > MOST_CELLS) return undefined;

  const rows = cellsWithin(thing, reported);
  const filler = rows.at(-1)?.at(-1);
  const varied = rows.flatMap((cells, row) =>
    cells.flatMap((cell, col) =>
      cell !== undefined && (filler === undefined || lookOf(cell) !== lookOf(filler))
        ? { row, col }
        : [],
    ),
  );
  const atMost = (box: Box): Box | undefined =>
    areaOf(box) > 0 && areaOf(box) <= MOST_CELLS ? box : undefined;
  if (filler === undefined) return atMost(boxOf(varied));

  const indexings = thing.indexings.filter(
    ({ row, col }) => row >= 0 && col >= 0 && row < height && col < width,
  );
  const reads = indexings.filter(({ writes }) => !writes);
  const lines = writesByLine(recording, indexings);
  // A loop that clears the whole array says nothing of how much is used.
  const seen = boxOf([...varied, ...reads]);
  const clearsAll = (box: Box): boolean =>
    box.bottom >= 0.85 * height && box.right >= 0.85 * width && areaOf(box) > 2 * areaOf(seen);
  const isRoomy = height - seen.bottom >= LEAST_SPARE && width - seen.right >= LEAST_SPARE;
  const writing = lines.filter((writes) => !(isRoomy && clearsAll(boxOf(writes))));
  const isFilledIn = writing.some(
    (writes) => writes.length >= 4 && writes[3].step <= (reads[0]?.step ?? Infinity),
  );
  if (isFilledIn) {
    // If only the walls were put in, it reaches as far as the search looks.
    const filled = boxOf([...varied, ...writing.flat()]);
    const isSolid =
      writing.flat().length >= (filled.bottom - filled.top) * (filled.right - filled.left);
    return atMost(isSolid ? filled : boxOf([...varied, ...writing.flat(), ...reads]));
  }

  // Its cells were there from the start, and those that are 0 look just like those that are unused.
  const { bottom, right } = boxOf([...varied, ...reads, ...writing.flat()]);
  const spare = [height - bottom, width - right];
  const isOversized =
    Math.min(...spare) >= LEAST_SPARE ||
    (Math.min(...spare) > 0 && 2 * bottom * right < height * width);
  return atMost({
    top: 0,
    left: 0,
    bottom: isOversized || height > 10 * width ? bottom : height,
    right: isOversized ? right : width,
  });
}
