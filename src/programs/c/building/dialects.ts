/** What Windows compilers, old textbooks and online judges allow, put as Clang wants it. No line moves. */
import { codeOnly } from '../source-text';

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

function withIntMain(text: string): string {
  const at = /\bvoid(?=\s+(_t)?main\s*\()/.exec(codeOnly(text))?.index;
  return at === undefined ? text : `${text.slice(0, at)}int ${text.slice(at + 4)}`;
}

/** The C library here prints nothing at all if a format has something that it does not know. */
function withPlainFormats(text: string): string {
  return text.replace(
    /(?<=\b(?:(?:printf|scanf)(?:_s)?\s*\(|f(?:printf|scanf)\s*\(\s*\w+\s*,)\s*")(?:\\.|[^"\\\n])*(?="\s*[,)])/g,
    (format) =>
      format
        .replace(/(%[-+\d]*)I64/g, '$1ll')
        .replace(/%%|%(?![-+ #\d.*hlLzjt]*[diouxXfFeEgGaAcspn[])/g, '%%'),
  );
}

export function asClangWants(text: string, files: string[]): string {
  const plain = text.replace(/[\u200b\ufeff]/g, '').replace(/\r\n?/g, '\n');
  return withPlainFormats(withIntMain(withPlainIncludes(plain, files)));
}

const OF_CPP_20 =
  /<=>|<(ranges|format|span|numbers|compare|concepts|bit)>|ranges::|\.(contains|starts_with|ends_with)\(|\bssize\(/;

export function standardFor(language: 'c' | 'cpp', text: string): string {
  return language === 'c' ? 'gnu17' : OF_CPP_20.test(text) ? 'gnu++20' : 'gnu++17';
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
