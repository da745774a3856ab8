/** Step three: give each symbol a meaning. */
import { MazeError } from '../maze-error';
import {
  AMBIGUOUS,
  ENTRANCES,
  EXITS,
  FLOORS,
  isAmong,
  type Legend,
  type Meaning,
  LIKELY_ENTRANCES,
  LIKELY_EXITS,
  SURE_WALLS,
  WALLS,
} from './conventions';
import type { Doubt } from './doubts';
import { evidenceFor } from './evidence';
import type { Sheet } from './sheet';

/** A goal may be a few cells wide. A symbol that is commoner than this marks no end. */
const MOST_MARKERS = 4;
/** How far the best reading must lead the next for there to be no doubt. */
const CLEAR_LEAD = 2;

export function guessLegend(sheet: Sheet, doubts: Doubt[], wall?: string): Legend {
  const { symbols } = sheet;
  const given =
    wall === undefined ? sheet.walls : [wall.normalize('NFKC').replace('\ufe0f', '') || ' '];
  if (given && !symbols.includes(given[0])) throw new MazeError('noSuchWall', { found: wall });

  const markers = sheet.terrain
    ? []
    : symbols.filter((symbol) => !given?.includes(symbol) && isMarker(sheet, symbol));
  const ends = endsAmong(markers, sheet, doubts);
  const ground = symbols.filter((symbol) => !markers.includes(symbol));
  const legendWith = (walls: string[]): Legend =>
    symbols.map((symbol) => ends.get(symbol) ?? (walls.includes(symbol) ? 'wall' : 'open'));

  const walls = given ?? wallsAmong(ground, sheet, legendWith, doubts);
  const open = ground.filter((symbol) => !walls.includes(symbol));
  const strangers = [
    ...markers.filter((symbol) => !ends.has(symbol)),
    ...(open.length > 1 && !sheet.terrain ? open : []),
  ];
  for (const symbol of strangers.filter((symbol) => !isAmong([...FLOORS, ...AMBIGUOUS], symbol))) {
    doubts.push({ about: 'unknown', values: { symbol } });
  }
  return legendWith(walls);
}

function isMarker({ symbols, counts, cells }: Sheet, symbol: string): boolean {
  const count = counts[symbols.indexOf(symbol)];
  if (isAmong([...SURE_WALLS, ...AMBIGUOUS, ' '], symbol)) return false;
  if (isAmong([...ENTRANCES, ...EXITS], symbol))
    return count === 1 || (count <= MOST_MARKERS && count * 8 < cells.length);
  // A lone "." or "X" is a marker only if something commoner does its usual job.
  const usualJob = [WALLS, FLOORS].find((job) => isAmong(job, symbol));
  const replaced = (job: string[]): boolean =>
    symbols.some((other, index) => counts[index] > 1 && isAmong([...job, ...AMBIGUOUS], other));
  return count === 1 && (!usualJob || replaced(usualJob));
}

function endsAmong(
  markers: string[],
  { symbols, ends: stated }: Sheet,
  doubts: Doubt[],
): Map<string, Meaning> {
  const ends = new Map<string, Meaning>();
  const free = (): string[] => markers.filter((symbol) => !ends.has(symbol));
  const assign = (end: Meaning, choices: string[], sure: boolean): void => {
    const symbol = choices.flatMap((choice) =>
      free().filter((marker) => isAmong([choice], marker)),
    )[0];
    if (symbol === undefined || [...ends.values()].includes(end)) return;
    ends.set(symbol, end);
    if (!sure) doubts.push({ about: 'whichEnd', values: { symbol, end } });
  };
  assign('entrance', [stated?.entrance ?? ''], true);
  assign('exit', [stated?.exit ?? ''], true);
  // Beside X for "exit", E stands for "entrance".
  if (
    !markers.some((marker) => isAmong(ENTRANCES, marker)) &&
    markers.some((marker) => isAmong(['X'], marker))
  ) {
    assign('entrance', ['E'], false);
  }
  assign('entrance', symbols.includes('888') ? ['8', ...ENTRANCES] : ENTRANCES, true);
  assign('exit', EXITS, true);
  const hasEntrance = [...ends.values()].includes('entrance');
  assign('entrance', LIKELY_ENTRANCES, false);
  assign('exit', LIKELY_EXITS, hasEntrance && free().length === 1);
  assign('entrance', free(), false);
  assign('exit', free(), false);
  return ends;
}

function wallsAmong(
  ground: string[],
  sheet: Sheet,
  legendWith: (walls: string[]) => Legend,
  doubts: Doubt[],
): string[] {
  const { symbols } = sheet;
  if (
    symbols.includes('8') &&
    symbols.includes('888') &&
    ground.every((symbol) => /^(0|1|-8)$/.test(symbol))
  )
    return ['0'];
  const usual = ground.filter((symbol) => isAmong(WALLS, symbol) || /[\u2500-\u257f]/.test(symbol));
  const sure = usual.filter((symbol) => isAmong(SURE_WALLS, symbol));
  // A frame is a wall too, but "*" or "X" beside "#" is more likely a route that was drawn in.
  const framed = ground.filter((symbol) => /[+|\u2500-\u257f]/.test(symbol));
  const frame = framed.length > 0 ? [...framed, ...ground.filter((symbol) => symbol === '-')] : [];
  const known = [...new Set([...(sure.length > 0 ? sure : usual), ...frame])];
  if (known.length > 0 && (known.length < ground.length || sure.length > 0)) return known;

  const unknown = ground.filter((symbol) => !isAmong(FLOORS, symbol));
  if (unknown.length === 0 || ground.length === 1) return [];
  if (unknown.length === 1) return unknown;
  // With nothing to tell them apart, 1 is the wall, as in most textbooks.
  const [best, next] = unknown
    .slice(0, 6)
    .map((symbol) => ({ symbol, ...evidenceFor(sheet, legendWith([symbol])) }))
    .sort((a, b) => b.score - a.score || Number(b.symbol === '1') - Number(a.symbol === '1'));
  if (!best.connects || best.score - next.score < CLEAR_LEAD)
    doubts.push({ about: 'wall', values: { symbol: best.symbol } });
  return [best.symbol];
}
