import type { coding } from '../../i18n/en/coding';
import type { Trouble } from './outcomes';

type Advice = keyof typeof coding.advice;

/** The slips whose messages, which are always in English, tell a beginner least. */
const SIGNS: [Advice, RegExp][] = [
  ['punctuation', /invalid character .* \(U\+(FF|30|201)/],
  ['indentation', /indent/i],
  ['name', /^(Name|Reference)Error/],
];

const CLANG_SIGNS: [Advice, RegExp][] = [
  ['semicolon', /^expected ';'/],
  ['brackets', /^expected '[)}\]]'|^extraneous closing|function definition is not allowed here/],
  [
    'include',
    /(identifier|type name|template named) '(cout|cin|endl|vector|queue|stack|string|pair|bool|true|false|printf|scanf|memset|malloc|sort|setw)'/,
  ],
  ['undeclared', /^(use of undeclared|unknown type name|no template named)/],
  ['ambiguous', /^reference to .* is ambiguous|as different kind of symbol/],
  ['prototype', /^conflicting types|^function signature mismatch/],
  ['twice', /^redefinition|^duplicate symbol/],
  ['arguments', /^too (few|many) arguments|^no matching (member )?function/],
  ['member', /did you mean to use '(->|\.)'/],
  ['assignment', /is not assignable|^lvalue required/],
  ['wideCharacter', /^character too large/],
  ['columns', /array has incomplete element type/],
];

export function adviceOn({ kind, detail = '' }: Trouble, code: string): Advice | undefined {
  if (kind === 'compile') return CLANG_SIGNS.find(([, sign]) => sign.test(detail))?.[0];
  if (kind !== 'syntax' && kind !== 'error') return undefined;
  if (kind === 'syntax' && /^\s*(#include\s*[<"]|public class )/m.test(code))
    return 'otherLanguage';
  if (/: Search = \(maze, directions|trace: Trace\b/.test(code)) return 'outdated';
  return SIGNS.find(([, sign]) => sign.test(detail))?.[0];
}

const WINDOWS =
  /^(_?tkinter|Tkinter|turtle|pygame|pyamaze|pyglet|arcade|graphics|PyQt\d|PySide\d|matplotlib|_?curses|msvcrt)\b/;
const WINDOW_HEADERS =
  /^(n?curses|graphics|easyx|ege|termios|sdl|gl\/|glfw|sfml|raylib|allegro|q[a-z]+$)/i;

/** The words for a failure. What is true of a missing module depends on which it is. */
export function failureKey({ kind, detail = '', length }: Trouble): keyof typeof coding.failures {
  if (kind === 'depth') return detail ? 'depthOf' : kind;
  if (kind === 'bounds') return `${detail ? 'bounds' : 'index'}${length === undefined ? '' : 'Of'}`;
  if (kind === 'overrun') return detail ? 'overrunOf' : kind;
  if (kind === 'header') return WINDOW_HEADERS.test(detail) ? 'window' : kind;
  if (kind !== 'import') return kind;
  return WINDOWS.test(detail) ? 'window' : /^numpy\b/.test(detail) ? 'numpy' : kind;
}
