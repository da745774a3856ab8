import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { modelSolutions, starters } from '../../../src/components/build/exercises';
import { LOCALES } from '../../../src/i18n/locales';
import { casesFor } from '../../../src/practice/exercises/cases';
import { EXERCISES } from '../../../src/practice/exercises/exercises';
import { check } from '../../../src/practice/exercises/check';
import { functionName } from '../../../src/practice/exercises/names';
import { pythonOn } from '../../../src/programs/python';
import { typescriptSubject } from '../../../src/programs/typescript';
import { altered, FAULTY } from '../../support/answers';
import { sixByFive, tenByTen } from '../../support/mazes';

const python = pythonOn(await loadPyodide(), () => {});
const SUBJECTS = { python: python.subject, typescript: typescriptSubject };

const checked = async (name, language, code) =>
  check(
    name,
    await SUBJECTS[language](code, functionName(name, language)),
    [sixByFive, tenByTen],
    () => {},
  );

describe.each(Object.keys(SUBJECTS))('in %s', (language) => {
  test.each(Object.keys(EXERCISES))(
    'the model solution of %s passes, and its starter fails',
    async (name) => {
      expect(await checked(name, language, modelSolutions(name)[language])).toEqual({
        passed: casesFor(EXERCISES[name].maxSide, [sixByFive, tenByTen]).length,
        printed: '',
      });
      const { finding, failure } = await checked(
        name,
        language,
        starters(name, LOCALES.en.site.starters)[language],
      );
      expect([finding?.cause, failure]).toEqual([
        expect.stringMatching(/lacking|missed|tooFew/),
        undefined,
      ]);
    },
  );
});

test.each(FAULTY)(
  'a faulty $name in $language gets "$cause", on $cells cells',
  async ({ name, language, code, cause, cells }) => {
    const { finding, maze } = await checked(name, language, code);
    expect([finding?.cause, maze?.rows * maze?.cols]).toEqual([cause, cells]);
  },
);

test.each([
  [
    'python',
    'lists for cells, the grid written on, and False',
    'def find_route(grid, start, goal):\n  r, c = start\n  if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != 1: return False\n  if start == goal: return [[r, c]]\n  grid[r][c] = 2\n  for cell in (r-1, c), (r, c-1), (r+1, c), (r, c+1):\n    rest = find_route(grid, cell, goal)\n    if rest: return [[r, c]] + rest\n  grid[r][c] = 1\n  return False',
  ],
  [
    'python',
    'a reversed iterator',
    `${modelSolutions('breadth-first').python}\nfind_route = lambda g, s, e: reversed(shortest_route(g, e, s) or [])`,
  ],
  [
    'typescript',
    'objects for cells',
    `${modelSolutions('breadth-first').typescript}\nconst findRoute = (g, s, e) => shortestRoute(g, s, e)?.map(([row, col]) => ({ row, col }));`,
  ],
])('an answer in %s with %s passes', async (language, _, code) => {
  expect((await checked('backtracking', language, code)).passed).toBeGreaterThan(290);
});

test.each([
  ['python', 'x = 1\ndef find_route(:', { kind: 'syntax', line: 2 }],
  ['python', '\n\nimport numpy as np', { kind: 'import', line: 3, detail: 'numpy' }],
  [
    'python',
    'def find_route(a, b, c):\n    return 1 / 0',
    { kind: 'error', line: 2, detail: expect.stringContaining('ZeroDivisionError') },
  ],
  ['python', 'def other(): pass', { kind: 'undefined', detail: 'find_route' }],
  ['python', 'while True:\n    print("x")', { kind: 'endless' }],
  ['typescript', 'type A = {\n  a: 1 };\nconst x: = 1;', { kind: 'syntax', line: 3 }],
  ['typescript', 'let a;\nlet a;', { kind: 'syntax', line: 2 }],
  ['typescript', '\nimport fs from "node:fs";', { kind: 'import', line: 2, detail: 'node:fs' }],
  [
    'typescript',
    'interface A {\n  a: 1\n}\nfunction findRoute() {\n  return missing;\n}',
    { kind: 'error', line: 5 },
  ],
  ['typescript', 'for (;;) try { while (true); } catch {}', { kind: 'endless', line: 1 }],
  ['typescript', 'do console.log([1]); while (true);', { kind: 'endless' }],
])('a failure in %s has its kind and the reader’s line: %j', async (language, code, failure) => {
  expect((await checked('backtracking', language, code)).failure).toMatchObject(failure);
});

const EXHAUSTIVE = `def shortest_route(grid, start, goal):
    best = None
    def go(route):
        nonlocal best
        r, c = route[-1]
        if (r, c) == goal:
            if not best or len(route) < len(best): best = route
        else:
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] and (a, b) not in route:
                    go(route + [(a, b)])
    go([start])
    return best`;

test.for([
  ['breadth-first', 'tries every route', EXHAUSTIVE],
  [
    'all-routes',
    'prints at every call',
    altered('all-routes', 'python', 'marked.add(here)', 'marked.add(here); print(here)'),
  ],
])('a right answer to %s that %s passes', { timeout: 120_000 }, async ([name, , code]) => {
  expect((await checked(name, 'python', code)).passed).toBeGreaterThan(290);
});

test('a search that is capped at twice the longer side fails', async () => {
  const capped = `${modelSolutions('breadth-first').python}
def find_route(grid, start, goal):
    route = shortest_route(grid, start, goal)
    return route if route and len(route) <= 2 * max(len(grid), len(grid[0])) + 1 else None`;
  expect((await checked('backtracking', 'python', capped)).finding.cause).toBe('missed');
});

test.each([
  ['backtracking', 'python', 'grid[r][c] != 0', 'grid[r][c] == 0', 'inverted'],
  ['backtracking', 'python', 'grid[r][c]', 'grid[c][r]', 'transposed'],
  ['backtracking', 'python', 'while stack:', 'while True:', 'noRoute'],
  ['backtracking', 'python', '0 <= r', '0 < r', 'edge'],
  ['neighbours', 'python', '0 <= r < len(grid) and ', '', 'bounds'],
  ['backtracking', 'typescript', 'route.pop();', '', 'deadEnds'],
  ['backtracking', 'python', '== goal', '== list(goal)', undefined],
  ['backtracking', 'python', 'return stack', 'return stack[1:]', undefined],
  ['all-routes', 'typescript', 'count +=', 'count =', undefined],
])('%s in %s, with %j as %j, is put down to %s', async (name, language, from, to, cause) => {
  const { finding, evidence } = await checked(name, language, altered(name, language, from, to));
  expect([!!finding, evidence]).toEqual([true, cause]);
});
