/** What Windows compilers, old textbooks and online judges allow, put as Clang wants it. No line moves. */
import { codeOnly, fromColumn } from '../source-text';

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
export function withZeroedArray(text: string, line: number, column: number): string | undefined {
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

const OF_CPP_20 =
  /<=>|<(ranges|format|span|numbers|compare|concepts|bit)>|ranges::|\.(contains|starts_with|ends_with)\(|\bssize\(/;

/** The standards to try, in order. C++17 took names such as `size` and `data` that older programs use. */
export function standardsFor(language: 'c' | 'cpp', text: string): string[] {
  if (language === 'c') return ['gnu17'];
  return [OF_CPP_20.test(text) ? 'gnu++20' : 'gnu++17', 'gnu++14'];
}

/** Errors for Clang that the usual compilers only warn of. */
export const TOLERATED = [
  'implicit-function-declaration',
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
