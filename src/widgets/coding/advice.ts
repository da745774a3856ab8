import type { coding } from '../../i18n/en/coding';
import type { Trouble } from './outcomes';

type Advice = keyof typeof coding.advice;

/** The slips whose messages, which are always in English, tell a beginner least. */
const SIGNS: [Advice, RegExp][] = [
  ['punctuation', /invalid character .* \(U\+(FF|30|201)/],
  ['indentation', /indent/i],
  ['name', /^(Name|Reference)Error/],
];

export function adviceOn(detail: string, code: string): Advice | undefined {
  if (/^\s*(#include\s*[<"]|public class )/m.test(code)) return 'otherLanguage';
  if (/: Search = \(maze, directions|trace: Trace\b/.test(code)) return 'outdated';
  return SIGNS.find(([, sign]) => sign.test(detail))?.[0];
}

const WINDOWS =
  /^(_?tkinter|Tkinter|turtle|pygame|pyamaze|pyglet|arcade|graphics|PyQt\d|PySide\d|matplotlib|_?curses|msvcrt)\b/;

/** The words for a failure. What is true of a missing module depends on which it is. */
export function failureKey({ kind, detail = '' }: Trouble): keyof typeof coding.failures {
  if (kind === 'depth') return detail ? 'depthOf' : kind;
  if (kind !== 'import') return kind;
  return WINDOWS.test(detail) ? 'window' : /^numpy\b/.test(detail) ? 'numpy' : kind;
}
