/** Where Clang refuses what the reader's own compiler takes, its message says what to change. No line moves. */
import { codeOnly, fromColumn } from '../source-text';
import { diagnosticsIn, type Diagnostic } from './diagnostics';

/** A header that is read before the reader's file, for the declarations that it leaves out. */
export const PRELUDE = '(prelude).h';

/** Functions that do not return an int. WebAssembly cannot call one by a guessed type, as old C does. */
const DECLARED_IN = {
  'stdlib.h': /^(srand|qsort|atof|atoll|_?itoa)$/,
  'time.h': /^(time|clock|difftime)$/,
  'stdio.h': /^(gets|[fs]?scanf_s|f?printf_s|setbuf|rewind|perror)$/,
};

/** Names that the library took after C++98, which is what Dev-C++ compiles. */
const NEWER_NAMES =
  /^(size|data|empty|byte|sample|gcd|lcm|visit|apply|any|move|next|prev|begin|end|rank|array|ref|hash|function|ratio)$/;
/** Functions that Windows does not have. */
const POSIX_NAMES = /^(random|getline|link|read|write|open|close|pipe|select|sleep|access|pause)$/;

interface Site extends Diagnostic {
  /** The line up to the place that the message is about, and from there on. */
  before: string;
  rest: string;
  /** The code of all the reader's files. */
  code: string;
  next?: Diagnostic;
}

/** This library's headers include many others, so more of its names are in sight than with GCC's. */
function qualified({ message, before, rest, code }: Site): string | undefined {
  const name = /^reference to '(\w+)' is ambiguous/.exec(message)?.[1];
  if (!name || !rest.startsWith(name)) return undefined;
  const ownHeader = /^(map|set|list|stack|queue|deque|vector|string)$/.test(name)
    ? name
    : 'algorithm';
  const clashesAtHome =
    new RegExp(`<(bits/stdc|${ownHeader}>)`).test(code) && !NEWER_NAMES.test(name);
  return clashesAtHome ? undefined : `${before} ::${rest}`;
}

/** GCC allows `int a[n][m] = {0}`. */
function zeroed({ message, before, rest, line, column }: Site): string | undefined {
  if (!message.startsWith('variable-sized object may not')) return undefined;
  const text = before + rest;
  const found = [
    ...text.matchAll(/(\w+)\s*((?:\[[^\]]+\]\s*)+)=?\s*\{[\s{}]*(?:0|false)?[\s}]*\}/g),
  ].find(({ 0: all, index }) => index + all.length > before.length);
  if (!found) return undefined;
  const { 0: all, 1: name, 2: lengths, index } = found;
  const spare = `__zeroed_${line}_${column}`;
  const call = `(__typeof__(${spare}))__builtin_memset(${name}, 0, sizeof ${name})`;
  return `${text.slice(0, index)}${name}${lengths}, *${spare} = ${call}${text.slice(index + all.length)}`;
}

function withType({ message, before, rest }: Site): string | undefined {
  return message.startsWith('a type specifier is required') &&
    !before.trim() &&
    /^\w+\s*\(/.test(rest)
    ? `${before}int ${rest}`
    : undefined;
}

function unqualified({ message, before, rest }: Site): string | undefined {
  return message.startsWith('extra qualification')
    ? before.replace(/\w+\s*::\s*$/, '') + rest
    : undefined;
}

/** GCC's `sort` takes a `<` that is not const. */
function madeConst({ message, before, rest, code }: Site): string | undefined {
  const [all, given] = /^operator\s*<\s*\(([^)]*)\)(\s*const\b)?/.exec(rest) ?? [];
  if (!all || !/not marked const|would lose const/.test(message) || !/\bsort\s*\(/.test(code))
    return undefined;
  const parameters = given
    .split(',')
    .map((parameter) => `const ${parameter.replace(/\bconst\b/, '')}`);
  return `${before}operator<(${parameters})${parameters.length === 1 ? ' const' : ''}${rest.slice(all.length)}`;
}

function declarationFor({ message, before, next }: Site): string | undefined {
  const [, problem, name] =
    /^(call to undeclared function|conflicting types for) '(\w+)'/.exec(message) ?? [];
  const [header] = Object.entries(DECLARED_IN).find(([, names]) => names.test(name)) ?? [];
  if (problem?.startsWith('call')) return header && `#include <${header}>`;
  return problem && next?.message.startsWith('previous implicit') && before.trim() === 'void'
    ? `void ${name}();`
    : undefined;
}

/** The reader's files with each such change made, or nothing if there is none to make. */
export function mended(
  texts: Map<string, string>,
  messages: string,
): Map<string, string> | undefined {
  const lines = new Map([...texts].map(([path, text]) => [path, text.split('\n')]));
  const code = codeOnly([...texts.values()].join('\n'));
  const prelude = new Set(lines.get(PRELUDE));
  const renamed = new Set<string>();
  const done = new Set<string>();
  const all = diagnosticsIn(messages).map((diagnostic, nth, others) => ({
    ...diagnostic,
    next: others[nth + 1],
  }));

  // From the right, so that the columns still hold.
  for (const diagnostic of all.sort((a, b) => b.column - a.column)) {
    const { path, line, column, message, next } = diagnostic;
    const own = lines.get(path);
    if (!own?.[line - 1] || done.has(`${path}:${line}:${column}`)) continue;
    const rest = fromColumn(own[line - 1], column);
    const site = {
      ...diagnostic,
      before: own[line - 1].slice(0, own[line - 1].length - rest.length),
      rest,
      code,
    };
    const changed =
      qualified(site) ?? zeroed(site) ?? withType(site) ?? unqualified(site) ?? madeConst(site);
    if (changed) done.add(`${path}:${line}:${column}`);
    own[line - 1] = changed ?? own[line - 1];
    prelude.add(declarationFor(site) ?? '');
    const name = /^(?:conflicting types for|redefinition of) '(\w+)'/.exec(message)?.[1] ?? '';
    if (POSIX_NAMES.test(name) && next?.path.startsWith('usr/')) renamed.add(name);
  }

  lines.set(PRELUDE, [...prelude]);
  const rename = (text: string): string => {
    const blanked = codeOnly(text);
    return text.replace(/\w+/g, (word, at) =>
      renamed.has(word) && blanked.startsWith(word, at) ? `${word}_` : word,
    );
  };
  const result = new Map([...lines].map(([path, own]) => [path, rename(own.join('\n'))]));
  return [...result].some(([path, text]) => text !== texts.get(path)) ? result : undefined;
}
