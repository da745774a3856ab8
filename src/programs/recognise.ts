import type { ProgramLanguage } from '../listings/languages';
import { codeOnly } from './c/source-text';

const PYTHON = /^[ \t]*(def \w+\(|(from [\w.]+ )?import [\w., ]+$)/m;
const JAVA =
  /^[ \t]*(import\s+javax?\.|package\s+[\w.]+;|public\s+(final\s+)?class\s)|static\s+void\s+main|System\.out\.|\b(int|char|boolean)\[\]\[\]/m;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"＜“]/m;
const C_FUNCTION = /^[ \t]*((int|void|bool|char)[ \t]+\w+[ \t]*\([^)]*\)\s*\{|public:)/m;
const CPP =
  /#[ \t]*include[ \t]*<(\w+|bits.*|iostream\.h)>|using\s+namespace|\bstd::|\b(cin\s*>>|cout\s*<<)|\b(class\s+\w+\s*[{:]|template\s*<|new\s+\w|nullptr)|[(,]\s*(const\s+)?[A-Za-z_]\w*\s*\*?\s*&\s*\w+\s*,\s*\w+[\s*&]+\w|\w\s+\w+\s*\(\s*\w+\s*\*?\s*&\s*\w+\s*\)\s*\{/;

/** The language that a program is written in. Anything that is not plainly another is taken for Python. */
export function languageOf(text: string): ProgramLanguage {
  const code = codeOnly(text);
  if (!INCLUDE.test(code)) {
    if (PYTHON.test(text)) return 'python';
    if (JAVA.test(code)) return 'java';
    if (!C_FUNCTION.test(code)) return 'python';
  }
  return CPP.test(code) ? 'cpp' : 'c';
}
