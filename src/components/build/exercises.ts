import { withComments } from '../../listings/comments';
import { CODE_LANGUAGES } from '../../listings/languages';
import {
  EXERCISE_LANGUAGES,
  functionName,
  type CodeLanguage,
  type ExerciseName,
} from '../../practice/exercises/names';

const FILES = import.meta.glob<string>('../../../content/exercises/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A file that includes another is given whole, as a reader would copy it. */
export function exerciseFile(file: string): string {
  const path = Object.keys(FILES).find((path) => path.endsWith(`/${file}`));
  if (!path) throw new Error(`There is no program called ${file}`);
  return FILES[path]
    .replaceAll('\r', '')
    .replace(/^#include "(.+)"\n/, (_, other) => exerciseFile(other));
}

function inEach(text: (language: CodeLanguage) => string): Record<CodeLanguage, string> {
  return Object.fromEntries(
    EXERCISE_LANGUAGES.map((language) => [language, text(language)]),
  ) as Record<CodeLanguage, string>;
}

export function modelSolutions(name: ExerciseName): Record<CodeLanguage, string> {
  return inEach((language) => exerciseFile(`${name}.${CODE_LANGUAGES[language].extension}`));
}

/** What each function returns until it has been written. */
const NOTHING: Record<ExerciseName, Record<CodeLanguage, string>> = {
  neighbours: { python: '[]', c: '0', cpp: '{}', typescript: '[]' },
  backtracking: { python: 'None', c: '0', cpp: '{}', typescript: 'null' },
  'all-routes': inEach(() => '0'),
  'step-counts': inEach(() => '-1'),
  'breadth-first': { python: 'None', c: '0', cpp: '{}', typescript: 'null' },
};

/** The function's first line and a note. After the first exercise, its solution is given as a helper. */
export function starters(
  name: ExerciseName,
  notes: Record<ExerciseName, string>,
  comments: Record<string, string> = {},
): Record<CodeLanguage, string> {
  return inEach((language) => {
    const model = withComments(modelSolutions(name)[language], comments);
    const lines = model.split('\n');
    const at = lines.findIndex((line) => line.includes(` ${functionName(name, language)}(`));
    const helper =
      name === 'neighbours'
        ? ''
        : `${withComments(modelSolutions('neighbours')[language], comments)}\n`;
    const [note, nothing] = [notes[name], NOTHING[name][language]];
    if (language === 'python')
      return `${helper && `${helper}\n`}${lines[at]}\n    # ${note}\n    return ${nothing}\n`;
    if (language === 'typescript')
      return `${helper}${lines[at]}\n  // ${note}\n  return ${nothing};\n}\n`.replaceAll(
        'export ',
        '',
      );
    // The headers and the types come first, and a comment above the function says how it gives its cells.
    const preamble = helper || model.slice(0, model.indexOf('const Cell DIRECTIONS'));
    const above = lines[at - 1].startsWith('//') ? `${lines[at - 1]}\n` : '';
    return `${preamble}${above}${lines[at]}\n    // ${note}\n    return ${nothing};\n}\n`;
  });
}
