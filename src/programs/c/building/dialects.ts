/** What Windows compilers, old textbooks and online judges allow, put as Clang wants it. No line moves. */
import { codeOnly, fromColumn } from '../source-text';
import { diagnosticsIn } from './diagnostics';

/** Windows finds a header in any case, and with either slash. */
function withPlainIncludes(text: string, files: string[]): string {
  return text.replace(
    /^([ \t]*#[ \t]*include[ \t]*[<"])([^>"\n]+)/gm,
    (_, opening: string, written: string) => {
      const name = written.trim().replace(/\\+/g, '/').toLowerCase();
      const own =
        files.find((file) => file === written) ??
        files.find((file) => file.toLowerCase() === name.replace(/.*\//, ''));
      return opening + (own ?? (opening.endsWith('<') ? name : written));
    },
  );
}

export function asClangWants(text: string, files: string[]): string {
  return withPlainIncludes(text.replace(/[\u200b\ufeff]/g, '').replace(/\r\n?/g, '\n'), files)
    .replace(/^([ \t]*)void(?=\s+main\s*\()/m, '$1int ')
    .replace(/^(?<!\w\s+)main(?=\s*\()/m, 'int main');
}

/** GCC allows `int a[n][m] = {0}`. Gives the text with the initializer at this place done by a call, if it is all zero. */
function withZeroedArray(text: string, line: number, column: number): string | undefined {
  const lines = text.split('\n');
  const rest = fromColumn(lines[line - 1], column);
  const [before, after] = [lines[line - 1].slice(0, -rest.length), codeOnly(rest)];
  const ZEROED = /(\w+)\s*((?:\[[^\]]+\]\s*)+)=?\s*\{[\s{}]*(?:0|false)?[\s}]*\}\s*;/g;
  const found = [...(before + after).matchAll(ZEROED)].find(
    ({ 0: all, index }) => index + all.length > before.length,
  );
  if (!found) return undefined;
  const { 0: all, 1: name, 2: lengths, index } = found;
  const old = lines[line - 1];
  const zeroed = `${old.slice(0, index)}${name}${lengths}; __builtin_memset(${name}, 0, sizeof ${name});${old.slice(index + all.length)}`;
  return lines.with(line - 1, zeroed).join('\n');
}

/** Does that wherever Clang has complained of one, and says whether there was any. */
export function zeroArrays(texts: Map<string, string>, messages: string): boolean {
  let isChanged = false;
  for (const { path, line, column, message } of diagnosticsIn(messages).reverse()) {
    const text = message.startsWith('variable-sized object may not') && texts.get(path);
    const zeroed = text && withZeroedArray(text, line, column);
    if (zeroed) texts.set(path, zeroed);
    isChanged ||= !!zeroed;
  }
  return isChanged;
}

const OF_CPP_20 =
  /<=>|<(ranges|format|span|numbers|compare|concepts|bit)>|ranges::|\.(contains|starts_with|ends_with)\(|\bssize\(/;

export function standardFor(language: 'c' | 'cpp', text: string): string {
  return language === 'c' ? 'gnu17' : OF_CPP_20.test(text) ? 'gnu++20' : 'gnu++17';
}

/** C++17 took names that older programs use, and dropped `random_shuffle`. */
export function olderStandardFor(standard: string, messages: string): string | undefined {
  const clash =
    /'(size|data|empty|byte|sample|gcd|lcm|visit|apply|any)' is ambiguous|'random_shuffle'/;
  return /^gnu\+\+(17|20)/.test(standard) && clash.test(messages) ? 'gnu++14' : undefined;
}

const DECLARED_IN = {
  'stdlib.h': /^(srand|qsort|atof|atoll)$/,
  'time.h': /^(time|clock|difftime)$/,
  'stdio.h': /^(gets|[fs]?scanf_s|f?printf_s|setbuf|rewind|perror)$/,
};

/** The headers of the functions that were called with no declaration, and that do not return an int. */
export function headersLeftOut(messages: string): string[] {
  const names = [...messages.matchAll(/warning: call to undeclared function '(\w+)'/g)].map(
    ([, name]) => name,
  );
  return Object.entries(DECLARED_IN).flatMap(([header, pattern]) =>
    names.some((name) => pattern.test(name)) ? header : [],
  );
}

/** Errors for Clang that the usual compilers only warn of. */
export const TOLERATED = [
  'error=implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
  'incompatible-function-pointer-types',
  'return-mismatch',
  'narrowing',
  'register',
  'dynamic-exception-spec',
  'reserved-user-defined-literal',
].map((warning) => `-Wno-${warning}`);

/** Functions that Clang knows by heart, whose names programs use for variables. */
export const FREE_NAMES = ['index', 'y0', 'y1', 'yn', 'j0', 'j1'].map(
  (name) => `-fno-builtin-${name}`,
);
