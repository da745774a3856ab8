import { describe, expect, test } from 'vitest';
import { modelSolutions, starters } from '../../../src/components/build/exercises';
import { LOCALES } from '../../../src/i18n/locales';
import { EXERCISES } from '../../../src/practice/exercises/exercises';
import { compileAnswer } from '../../../src/programs/c/exercises';
import { languageOf } from '../../../src/programs/recognise';
import { checkHere } from '../../../src/programs/serve';
import { programOf } from '../../../src/widgets/exercise/failing-call';
import { compiled, compiler } from '../../support/compiler';
import { mazeOf } from '../../support/mazes';

async function checked(exercise, language, code) {
  const answer = await compileAnswer(compiler, language, code, exercise);
  return answer.failure ? answer : checkHere(exercise, answer, () => {});
}

describe.each(['c', 'cpp'])('in %s', (language) => {
  test.each(Object.keys(EXERCISES))(
    'the model solution of %s passes, and its starter fails',
    async (name) => {
      expect(
        (await checked(name, language, modelSolutions(name)[language])).passed,
      ).toBeGreaterThan(100);
      const { finding, failure } = await checked(
        name,
        language,
        starters(name, LOCALES.en.site.starters)[language],
      );
      expect([finding.cause, failure]).toEqual([
        expect.stringMatching(/lacking|missed|tooFew/),
        undefined,
      ]);
    },
  );

  test.each([
    ['backtracking', '(0, 0) (1, 0) (1, 1) '],
    ['all-routes', '1\n'],
  ])('a call of %s becomes a whole program for the debugger', async (exercise, printed) => {
    const code = `${modelSolutions(exercise)[language]}\nint main() { return 0; }`;
    const program = programOf({ exercise, language, code }, mazeOf('S# .E'), 'A note.');
    expect(await compiled(languageOf(program), program)).toMatchObject({
      printed,
      failure: undefined,
    });
  });
});

test.each([
  [
    'neighbours',
    'r >= 0 && ',
    '',
    {
      finding: { cause: 'bounds' },
      failure: { detail: expect.stringContaining('grid[-1]'), line: 19 },
    },
  ],
  ['neighbours', 'c < cols', 'c <= cols', { finding: { cause: 'bounds' } }],
  ['backtracking', 'bool marked', 'static bool marked', { finding: { cause: 'stale' } }],
  ['backtracking', 'length--;', '', { finding: { cause: 'endless' } }],
  ['all-routes', 'marked[start.row][start.col] = true;', '', { finding: { cause: 'depth' } }],
  ['breadth-first', 'queue[front++]', 'queue[--rear]', { finding: { cause: 'longer' } }],
  [
    'step-counts',
    'count_steps(',
    'steps(',
    { failure: { kind: 'signature', detail: 'count_steps' } },
  ],
  [
    'step-counts',
    'Cell start, Cell goal',
    'Cell start, Cell goal, int more',
    { failure: { kind: 'signature' } },
  ],
  ['step-counts', '? -1 : steps;\n}', '? -1 : steps;', { failure: { kind: 'compile' } }],
])('in C, %s with %j as %j is diagnosed', async (name, right, wrong, report) => {
  expect(await checked(name, 'c', modelSolutions(name).c.replace(right, wrong))).toMatchObject(
    report,
  );
});
