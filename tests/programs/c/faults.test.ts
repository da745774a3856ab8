import { describe, expect, test } from 'vitest';
import { Drawing } from '../../../src/debugging/drawing';
import { findingsIn } from '../../../src/debugging/findings';
import { repeatIn } from '../../../src/debugging/repeats';
import { adviceOn, failureKey } from '../../../src/widgets/coding/advice';
import { compiled } from '../../support/compiler';

/** One program with a line for each case, of which its input chooses one. */
function cases(language, preamble, table) {
  const head = `${preamble}\nint main() { int n, minus = -1, two = 2; scanf("%d", &n); switch (n) {\n`;
  const code = `${head}${table.map(([line], n) => `case ${n}: { ${line}; break; }\n`).join('')}} }`;
  test.each(table.map(([line, wanted], n) => [line, wanted, n]))('%s', async (_, wanted, n) => {
    const { failure } = await compiled(language, code, { stdin: `${n}` });
    if (wanted) expect(failure).toMatchObject({ line: head.split('\n').length + n, ...wanted });
    else expect(failure).toBe(undefined);
  });
}

const bounds = (detail, index, length) => ({ kind: 'bounds', detail, index, length });

describe('in C', () => {
  cases(
    'c',
    `#include <assert.h>
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int maze[2][3]; typedef struct Node { int row, col; struct Node *next; } Node;
int peek(int grid[][3], int r, int c) { return grid[r][c]; }
int sink(int n) { return sink(n + 1) + 1; }
int vast(void) { int a[3000][3000]; a[0][0] = 1; return a[0][0]; }`,
    [
      ['maze[minus][1] = 1', bounds('maze[-1][1]', -1, 2)],
      ['maze[0 * two][two + 1] = 1', bounds('maze[0][3]', 3, 3)],
      ['scanf("%d", &maze[two - 1][two + 1])', bounds('maze[1][3]', 3, 3)],
      ['maze[2][0] = 1', { kind: 'overrun', detail: 'maze' }],
      ['peek(maze, 2, 0)', { ...bounds('grid[2][0]', 2, 2), line: 7 }],
      [
        'int a[1][3], b[1][3], c[1][3]; peek(b, minus, 2)',
        { ...bounds('grid[-1][2]', -1, 1), line: 7 },
      ],
      [
        'static int a[4][3], b[4][3] = {{0}}; a[0][0] = peek(b, minus, 2)',
        { ...bounds('grid[-1][2]', -1, 4), line: 7 },
      ],
      ['int a[two][two]; a[1][minus] = 0', bounds('a[1][-1]', -1, 2)],
      ['int a[two][two + 1]; a[two][0] = 0', bounds('a[2][0]', 2, 2)],
      ['int **a = calloc(2, sizeof *a); a[minus][0] = 1', bounds('a[-1][0]', -1, 2)],
      ['int *a = malloc(8); for (int *p = a; ; p++) *p = 0', { kind: 'overrun' }],
      ['Node *p = malloc(sizeof p); p->col = 1', { kind: 'overrun' }],
      ['char row[3]; strcpy(row, "###")', { kind: 'overrun', detail: 'row' }],
      ['Node *p = NULL; n = p->col', { kind: 'null' }],
      ['Node *p = calloc(1, sizeof *p); free(p); p = p->next', { kind: 'freed' }],
      ['int *p = malloc(4); free(p); free(p)', { kind: 'badFree' }],
      [
        'FILE *f = fopen("maze.txt", "r"); fscanf(f, "%d", &n)',
        { kind: 'file', detail: 'maze.txt' },
      ],
      ['scanf("%d", n)', { kind: 'noAddress' }],
      ['scanf_s("%d", n)', { kind: 'noAddress' }],
      ['char *rows[] = {"#.#"}; rows[0][1] = 42', { kind: 'literal' }],
      ['Node *p; p->col = 1', { kind: 'wild' }],
      ['n /= two - 2', { kind: 'division' }],
      ['assert(n < 0)', { kind: 'aborted' }],
      ['while (!kbhit()) n++', { kind: 'keys', detail: 'kbhit' }],
      ["while (getch() != 'q') n++", { kind: 'keys', detail: 'getch' }],
      ['sink(0)', { kind: 'depth', line: 8 }],
      ['vast()', { kind: 'hugeLocal', line: 9 }],
      ['while (1) puts("again")', { kind: 'printing' }],
      ['while (1) { puts("Choose:"); scanf("%d", &n); }', { kind: 'input' }],
      ['while (malloc(16)) n++', { kind: 'memory' }],
      ['while (malloc(1 << 24)) n++', { kind: 'memory' }],
      // These are right, however close they come.
      ['int a[2] = {0}, b[2] = {0}, *end = &a[two]; n = end[minus] + *(end - 2) + b[0]'],
      ['int *flat = &maze[0][0]; flat[two + 3] = 1'],
      ['char row[4], last; sscanf("### x", "%s %c", row, &last)'],
      ['struct { int n, more[1]; } *p = malloc(16); p->more[two] = 1'],
      ['for (int i = 3; i > 0; i--) { int a[i * 4]; a[i * 4 - 1] = peek(maze, 1, 2); }'],
      ['char *text = "ab", last; n = text[two]; sscanf_s(text, "%c%d", &last, 1, &n)'],
      ['free(NULL); free(strdup("a")); exit(1)'],
    ],
  );
});

describe('in C++', () => {
  cases('cpp', '#include <bits/stdc++.h>\nusing namespace std;', [
    ['vector<vector<int>> g(2, vector<int>(3)); g[minus][1] = 0', bounds('g[-1][1]', -1, 2)],
    ['vector<string> g{"..", ".."}; n = g[1][two + 1]', bounds('g[1][3]', 3, 2)],
    ['vector<int> v; v.reserve(4); v[0] = 1', bounds('v[0]', 0, 0)],
    ['vector<int> v(2); v.at(two)', { kind: 'bounds', index: 2, length: 2 }],
    [
      'vector<vector<bool>> seen(2, vector<bool>(2)); seen[1][two] = true',
      { kind: 'bounds', detail: 'seen[1][2]' },
    ],
    ['array<array<int, 2>, 2> a{}; a[two][1] = 1', { kind: 'bounds', detail: 'a[2][1]' }],
    ['int *a = new int[2]; a[two] = 1', bounds('a[2]', 2, 2)],
    ['stack<int> s; n = s.top()', { kind: 'empty' }],
    ['queue<int> q; q.pop()', { kind: 'empty' }],
    ['priority_queue<int> q; n = q.top()', { kind: 'empty' }],
    ['vector<int> v; n = v.back()', { kind: 'empty' }],
    ['vector<int> v{1}; int &first = v[0]; v.resize(99); n = first', { kind: 'freed' }],
    ['try { throw runtime_error("no"); } catch (...) {}', { kind: 'exception' }],
    ['vector<int> v(minus)', { kind: 'badSize' }],
    ['n = stoi("#")', { kind: 'exception' }],
    ['try { string s = "ab"; n = s[two]; } catch (...) {}'],
    ['struct P { int x, y; }; vector<P> v(1); for (auto [x, y] : v) n = x + y'],
    ['string *a = new string[2]; a[1] = "x"; delete[] a'],
    ['int a[2] = {2, 1}; sort(&a[0], &a[two]); vector<int> v(a, a + 2); n = *(v.end() - 1)'],
  ]);
});

test('the last step of a run that leaves the maze is on the cell outside it', async () => {
  const code = `int maze[2][3] = {{0, 0, 1}, {1, 0, 0}};
int above(int r) { return r - 1; }
int main(void) {
  for (int r = 1; ; r--)
    if (maze[above(r)][1]) return 0;
}`;
  const { recording } = await compiled('c', code);
  const drawing = new Drawing(recording, code);
  expect(recording.lines.at(-1)).toBe(5);
  expect(drawing.pictureAt(recording.length - 1).indexed).toEqual([{ row: -1, col: 1 }]);
  expect(findingsIn(drawing, false)).toEqual([]);
});

test.each([
  ['int n = 0;\nwhile (n < 2) {\nn = 1 - n;\n}', true],
  ['int n = 0;\nwhile (1) {\nn++;\n}', false],
  ['int n = 0;\nwhile (n < 2) {\nn = rand() < 0 ? 2 : 0;\n}', false],
  ['int n = 0;\nwhile (n < 2) {\nstatic int calls;\ncalls++;\n}', false],
])('a loop is said never to end only if that is proved: %j', async (body, isProved) => {
  const { recording } = await compiled('c', `#include <stdlib.h>\nint main(void) {\n${body}\n}`, {
    endsAtTheCut: true,
  });
  expect([recording.cut, !!repeatIn(recording)]).toEqual([true, isProved]);
});

test.each([
  ['int n = 1\nreturn n;', 2, 'compile', 'semicolon'],
  ['int n = 1；', 2, 'punctuation', undefined],
  ['puts(“a”);', 2, 'punctuation', undefined],
  ['puts("，"); // 。\nreturn m;', 3, 'compile', 'undeclared'],
  ['if (1) {', 3, 'compile', 'brackets'],
  ['int n;\nif (n + 1 = 2) return 0;', 3, 'compile', 'assignment'],
  ['struct { int a; } s, *p = &s;\nreturn p.a;', 3, 'compile', 'member'],
  ["char c = '█';", 2, 'compile', 'wideCharacter'],
  ['int solve(void);\n  solve();', 3, 'undefined', undefined],
  ['#include <ncurses.h>', 2, 'window', undefined],
  ['#include "stack.h"', 2, 'header', undefined],
])('%j does not compile, and its line is known', async (body, line, key, advice) => {
  const { failure } = await compiled('c', `int main(void) {\n${body}\n}`);
  expect([failure.line, failureKey(failure), adviceOn(failure, '')]).toEqual([line, key, advice]);
});

test('an error inside the library is put on the reader’s line', async () => {
  const code =
    '#include <queue>\nstruct Cell { int row; };\nint main() {\n  std::priority_queue<Cell> q;\n  q.push({1});\n}';
  expect((await compiled('cpp', code)).failure).toMatchObject({ kind: 'compile', line: 5 });
});
