import type { coding } from '../../i18n/en/coding';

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
