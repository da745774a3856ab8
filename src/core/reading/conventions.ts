/** What symbols usually mean. Letters are matched in either case. */

/** Symbols that are walls wherever they are common. */
export const WALLS = [...'#█▓▒■◼⬛🧱🟫🌲🌳%@XW*+|=墙', '-1', 'wall', 'black'];
/** Those of them that are walls even when there is only one. */
export const SURE_WALLS = [...'#█▓■◼⬛🧱墙', '-1', 'wall', 'black'];
export const FLOORS = [...' .·_O□◻⬜░路', 'path', 'open', 'white'];
/** Either of a pair may be the wall. */
export const AMBIGUOUS = [...'01', 'true', 'false'];

/** Markers that say which end they are. */
export const ENTRANCES = [...'SAP🟢🟩🚶🏃🐭🐀☻☺起入', 'start', 'green'];
export const EXITS = [...'EGBTF🏁⚑🚩🧀🔴🟥终出', '888', 'end', 'exit', 'goal', 'red'];
/** Markers that only lean towards one end. */
export const LIKELY_ENTRANCES = [...'@8IM2'];
export const LIKELY_EXITS = [...'$*X39.'];

export function isAmong(symbols: string[], symbol: string): boolean {
  return symbols.some((known) => known.toLowerCase() === symbol.toLowerCase());
}

export type Meaning = 'wall' | 'open' | 'entrance' | 'exit';

/** The meaning of each of a sheet's symbols, in the same order. */
export type Legend = Meaning[];
