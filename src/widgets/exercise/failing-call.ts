/** The call on which an answer failed, as the reader could write it. */
import type { Maze } from '../../core/maze';
import { argumentsFor } from '../../practice/exercises/check';
import {
  functionName,
  givesCells,
  type CodeLanguage,
  type ExerciseName,
} from '../../practice/exercises/names';

export interface Attempt {
  exercise: ExerciseName;
  language: CodeLanguage;
  code: string;
}

function literal(value: unknown, language: CodeLanguage): string {
  const text = JSON.stringify(value).replaceAll(',', ', ');
  return language === 'c' || language === 'cpp'
    ? text.replaceAll('[', '{').replaceAll(']', '}')
    : text;
}

/** The debugger looks for faults only in what is called a route. */
const answerName = (exercise: ExerciseName): string =>
  exercise === 'neighbours' ? 'cells' : givesCells(exercise) ? 'route' : 'answer';

export function callText({ exercise, language }: Attempt, maze: Maze, gridName?: string): string {
  const [grid, ...places] = argumentsFor(exercise, maze).map((value) => literal(value, language));
  const cells = places.map((cell) =>
    language === 'python'
      ? cell.replace(/\[(.*)]/, '($1)')
      : language === 'c'
        ? cell.replace('{', '(Cell){')
        : cell,
  );
  const given =
    language === 'c'
      ? [
          maze.rows,
          maze.cols,
          gridName ?? `(int[][${maze.cols}])${grid}`,
          ...cells,
          ...(givesCells(exercise) ? [answerName(exercise)] : []),
        ]
      : [gridName ?? grid, ...cells];
  return `${functionName(exercise, language)}(${given.join(', ')})`;
}

function mainOf({ exercise, language }: Attempt, maze: Maze, call: string): string[] {
  const answer = answerName(exercise);
  if (!givesCells(exercise)) return [`int ${answer} = ${call};`, `printf("%d\\n", ${answer});`];
  if (language === 'cpp')
    return [
      `auto ${answer} = ${call};`,
      `for (auto [row, col] : ${answer}) printf("(%d, %d) ", row, col);`,
    ];
  return [
    `Cell ${answer}[${4 * maze.rows * maze.cols}];`,
    `int length = ${call};`,
    `for (int i = 0; i < length; i++) printf("(%d, %d) ", ${answer}[i].row, ${answer}[i].col);`,
  ];
}

/** The reader's code as a whole program, which makes that call. */
export function programOf(attempt: Attempt, maze: Maze, note: string): string {
  const { code, exercise, language } = attempt;
  const rows = (argumentsFor(exercise, maze)[0] as number[][]).map(
    (row) => `    ${literal(row, language)},`,
  );
  const [call, answer] = [callText(attempt, maze, 'maze'), answerName(exercise)];
  if (language === 'python')
    return [
      code.trimEnd(),
      '\n',
      `# ${note}`,
      'maze = [',
      ...rows,
      ']',
      `${answer} = ${call}`,
      `print(${answer})\n`,
    ].join('\n');

  const grid =
    language === 'c'
      ? `int maze[${maze.rows}][${maze.cols}]`
      : 'std::vector<std::vector<int>> maze';
  const body = [`// ${note}`, `${grid} = {`, ...rows, '};', ...mainOf(attempt, maze, call)];
  // The reader may have a main of their own, for their own trials.
  const theirs = code.trimEnd().replace(/\bmain(?=\s*\()/, 'own_main');
  return [
    theirs,
    '\n#include <stdio.h>\n',
    'int main(void) {',
    ...body.map((line) => `    ${line}`),
    '}\n',
  ].join('\n');
}
