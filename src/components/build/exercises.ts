import { withComments } from '../../listings/comments';
import {
  FUNCTION_NAMES,
  type CodeLanguage,
  type ExerciseName,
} from '../../practice/exercises/names';

const FILES = import.meta.glob<string>('../../../content/exercises/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function exerciseFile(file: string): string {
  const path = Object.keys(FILES).find((path) => path.endsWith(`/${file}`));
  if (!path) throw new Error(`There is no program called ${file}`);
  return FILES[path].replaceAll('\r', '');
}

export function modelSolutions(name: ExerciseName): Record<CodeLanguage, string> {
  return { python: exerciseFile(`${name}.py`), typescript: exerciseFile(`${name}.ts`) };
}

/** The function's first line and a note. After the first exercise, its solution is given as a helper. */
export function starters(
  name: ExerciseName,
  notes: Record<ExerciseName, string>,
  comments: Record<string, string> = {},
): Record<CodeLanguage, string> {
  const helper = name === 'neighbours' ? undefined : modelSolutions('neighbours');
  const { python, typescript } = modelSolutions(name);
  const signature = (code: string, language: CodeLanguage): string =>
    code.split('\n').find((line) => line.includes(` ${FUNCTION_NAMES[name][language]}(`)) ?? '';
  const [pythonValue, typescriptValue] = {
    neighbours: ['[]', '[]'],
    'all-routes': ['0', '0'],
    'step-counts': ['-1', '-1'],
    backtracking: ['None', 'null'],
    'breadth-first': ['None', 'null'],
  }[name];
  return {
    python: `${helper ? `${withComments(helper.python, comments)}\n\n` : ''}${signature(python, 'python')}\n    # ${notes[name]}\n    return ${pythonValue}\n`,
    typescript:
      `${helper ? `${withComments(helper.typescript, comments)}\n` : ''}${signature(typescript, 'typescript')}\n  // ${notes[name]}\n  return ${typescriptValue};\n}\n`.replaceAll(
        'export ',
        '',
      ),
  };
}
