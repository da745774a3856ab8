/** Calls the reader's function on one maze after another. */
import type { Failure, Returned, Subject } from '../../practice/exercises/check';
import { functionName, givesCells, type ExerciseName } from '../../practice/exercises/names';
import { printText, printedSoFar, resetLimits, tick } from '../limits';
import { PROBE_MODULE } from './probes';
import type { CLanguage, Compiler, Program } from './building/compiler';
import { CALLER } from './building/diagnostics';
import { Process } from './running/process';
import { Surroundings } from './running/surroundings';

const hook = (name: string): string =>
  `__attribute__((import_module("${PROBE_MODULE}"), import_name("${name}")))`;

/** What goes after the reader's code. It takes a maze from us a number at a time, and gives back the answer likewise. */
function callerOf(exercise: ExerciseName, language: CLanguage): string {
  const name = functionName(exercise, language);
  const places = exercise === 'neighbours' ? 'at[0], at[1]' : 'start, goal';
  const [grid, call] =
    language === 'c'
      ? [
          // On the heap, so that an index past its edge is caught.
          'int (*grid)[cols] = __builtin_malloc(sizeof(int[rows][cols]));',
          givesCells(exercise)
            ? `int room = 4 * rows * cols;
               Cell *cells = __builtin_calloc(room, sizeof(Cell));
               int count = ${name}(rows, cols, grid, ${places}, cells);
               for (int i = 0; i < count && i < room; i++) notebook_give(cells[i].row), notebook_give(cells[i].col);`
            : `notebook_give(${name}(rows, cols, grid, ${places}));`,
        ]
      : [
          'std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));',
          givesCells(exercise)
            ? `for (auto [row, col] : ${name}(grid, ${places})) notebook_give(row), notebook_give(col);`
            : `notebook_give(${name}(grid, ${places}));`,
        ];
  return `
#line 1 "${CALLER}"
#pragma clang diagnostic error "-Wincompatible-pointer-types"
#pragma clang diagnostic error "-Wint-conversion"
${language === 'cpp' ? '#include <vector>' : ''}
${hook('take')} int notebook_take(void);
${hook('give')} void notebook_give(int);
__attribute__((export_name("call"))) void notebook_call(void) {
  int rows = notebook_take(), cols = notebook_take(), at[4];
  ${grid}
  for (int i = 0; i < rows * cols; i++) grid[i / cols][i % cols] = notebook_take();
  for (int i = 0; i < 4; i++) at[i] = notebook_take();
  Cell start = {at[0], at[1]}, goal = {at[2], at[3]};
  ${call}
}`;
}

function subjectOf(program: Program, exercise: ExerciseName): Subject {
  let process: Process | undefined;
  let [given, answer]: number[][] = [[], []];

  function load(): Returned {
    resetLimits();
    process = new Process(
      program,
      new Surroundings({ stdin: '', files: {}, args: '' }, printText),
      {
        take: () => given.pop() ?? 0,
        give: (value: number) => answer.push(value),
      },
    );
    process.observer = { step: tick };
    return { failure: process.start('_initialize'), printed: printedSoFar() };
  }

  return {
    load,
    call(args) {
      if (!process) load();
      const running = process as Process;
      const [grid] = args as number[][][];
      [given, answer] = [
        [grid.length, grid[0].length, ...(args.flat(2) as number[])].reverse(),
        [],
      ];
      resetLimits();
      let hasReturned = false;
      const failure = running.attempt(() => (running.exports.call(), (hasReturned = true)));
      // A call that was broken off leaves its stack behind.
      if (!hasReturned) process = undefined;
      const cells = answer.flatMap((row, place) => (place % 2 ? [] : [[row, answer[place + 1]]]));
      const value = givesCells(exercise) ? cells : answer[0];
      return { value: hasReturned ? value : undefined, failure, printed: printedSoFar() };
    },
  };
}

export async function compileAnswer(
  compiler: Compiler,
  language: CLanguage,
  code: string,
  exercise: ExerciseName,
): Promise<Subject | { failure: Failure }> {
  const built = await compiler.build({
    language,
    code: code + callerOf(exercise, language),
    files: {},
    isLibrary: true,
  });
  if (!('failure' in built)) return subjectOf(built, exercise);
  const detail = functionName(exercise, language);
  const isMisdeclared =
    built.failure.kind === 'signature' ||
    (built.failure.kind === 'undefined' && built.failure.detail?.startsWith(detail));
  return isMisdeclared ? { failure: { kind: 'signature', detail } } : built;
}
