import { expect, test } from 'vitest';
import { Drawing } from '../../../src/debugging/drawing';
import { findingsIn } from '../../../src/debugging/findings';
import { compiled } from '../../support/compiler';
import { lastPicture } from '../../support/pictures';

const HEAD = '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n';
const MAZE =
  'int maze[3][4] = {{0, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}};\nint dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};\n';
const WALLS = ['..#.', '#...', '..#.'];
const IS_FREE = 'r >= 0 && r < 3 && c >= 0 && c < 4 && maze[r][c] == 0';

async function pictureOf(code, language = 'c') {
  const { recording, failure } = await compiled(language, HEAD + code);
  expect([failure, ...findingsIn(new Drawing(recording, code), true)]).toEqual([undefined]);
  return lastPicture(recording, code);
}

// Each goes into two dead ends, so that the array has stale entries past its top.
test.each([
  [
    'at the last entry',
    'struct { Cell data[100]; int top; } s = {.top = -1};',
    's.data[++s.top] = cell',
    's.top--',
    's.data[s.top]',
  ],
  ['past the last entry', 'Cell s[100]; int size;', 's[size++] = cell', 'size--', 's[size - 1]'],
  ['counted from 1', 'Cell s[100]; int top;', 'top++; s[top] = cell', 'top--', 's[top]'],
  [
    'a pointer',
    'struct { Cell *base, *top; } s;',
    'if (!s.base) s.top = s.base = malloc(99 * sizeof cell); *s.top++ = cell',
    's.top--',
    's.top[-1]',
  ],
  [
    'in an array that grows',
    'struct { Cell *data; int top; } s;',
    's.data = realloc(s.data, (s.top + 2) * sizeof cell); s.data[s.top++] = cell',
    's.top--',
    's.data[s.top - 1]',
  ],
])(
  'a stack whose top is %s is drawn as the cells that it holds',
  async (_, declared, push, pop, top) => {
    const code = `${MAZE}typedef struct { int i, j, di; } Cell; ${declared}
void push(int i, int j) {
  Cell cell = {i, j, 0};
  maze[i][j] = 2;
  ${push.replaceAll('; ', ';\n')};
}
int main() {
  push(0, 0);
  while (${top}.i != 1 || ${top}.j != 2) {
    int way = ${top}.di++;
    if (way == 4) { ${pop}; continue; }
    int r = ${top}.i + dr[way], c = ${top}.j + dc[way];
    if (${IS_FREE}) push(r, c);
  }
}`;
    expect(await pictureOf(code)).toMatchObject({ walls: WALLS, s: 'line 00 01 11 12' });
  },
);

test.each([
  [
    'front and rear',
    'Cell q[99]; int front, rear;',
    'q[rear++] = (Cell){r, c}',
    'Cell here = q[front++]',
  ],
  [
    'both from -1',
    'Cell q[99]; int front = -1, rear = -1;',
    'q[++rear] = (Cell){r, c}',
    'Cell here = q[++front]',
  ],
  [
    'a ring',
    'struct { Cell data[4]; int front, rear; } q;',
    'q.data[q.rear] = (Cell){r, c}; q.rear = (q.rear + 1) % 4',
    'Cell here = q.data[q.front]; q.front = (q.front + 1) % 4',
  ],
  [
    'rows of two',
    'int q[99][2], head, tail;',
    'q[tail][0] = r; q[tail++][1] = c',
    'Cell here = {q[head][0], q[head][1]}; head++',
  ],
  [
    'two arrays',
    'int qx[99], qy[99], head, tail;',
    'qx[tail] = r; qy[tail++] = c',
    'Cell here = {qx[head], qy[head]}; head++',
    'qx',
  ],
  [
    'linked nodes',
    'typedef struct Node { Cell data; struct Node *next; } Node; struct { Node *front, *rear; } q;',
    'if (!q.rear) q.front = q.rear = malloc(sizeof(Node)); q.rear = q.rear->next = malloc(sizeof(Node)); *q.rear = (Node){{r, c}, NULL}',
    'Node *first = q.front->next; Cell here = first->data; q.front->next = first->next; if (q.rear == first) q.rear = q.front; free(first)',
  ],
])(
  'a queue of %s is drawn as the cells that wait in it',
  async (_, declared, join, leave, name = 'q') => {
    const code = `${MAZE}typedef struct { int x, y; } Cell; ${declared}
void join(int r, int c) {
  maze[r][c] = 2;
  ${join.replaceAll('; ', ';\n')};
}
int main() {
  join(0, 0);
  for (int turn = 0; turn < 5; turn++) {
    ${leave.replaceAll('; ', ';\n')};
    for (int way = 0; way < 4; way++) {
      int r = here.x + dr[way], c = here.y + dc[way];
      if (${IS_FREE}) join(r, c);
    }
  }
}`;
    expect(await pictureOf(code)).toMatchObject({ walls: WALLS, [name]: 'waiting 13 20' });
  },
);

const FILL = `void fill(int r, int c) {
  if (r < FIRST || c < FIRST || r > FIRST + 2 || c > FIRST + 3 || a[r][c] == WALL || seen[r][c]) return;
  seen[r][c] = 1;
  fill(r + 1, c); fill(r, c + 1);
}`;
const EACH = 'for (int r = FIRST; r < FIRST + 3; r++)\nfor (int c = FIRST; c < FIRST + 4; c++)\n';
const NUMBERS = '0 0 1 0 1 0 0 0 0 0 1 0';

test.each([
  ['numbers that are read', 0, 'int a[105][105];', `${EACH} scanf("%d", &a[r][c]);`, NUMBERS],
  ['numbers counted from 1', 1, 'int a[1005][1005];', `${EACH} scanf("%d", &a[r][c]);`, NUMBERS],
  [
    'an array that is cleared first',
    0,
    'int a[20][20];',
    `for (int r = 0; r < 20; r++)\nfor (int c = 0; c < 20; c++)\na[r][c] = 1;\n${EACH} scanf("%d", &a[r][c]);`,
    NUMBERS,
  ],
  ['a literal', 0, 'int a[50][50] = {{0, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}};', '', ''],
  [
    'strings',
    0,
    'char a[105][105];',
    'for (int r = 0; r < 3; r++) scanf("%s", a[r]);',
    WALLS.join('\n'),
  ],
  [
    'strings counted from 1',
    1,
    'char a[105][105];',
    'for (int r = 1; r <= 3; r++) scanf("%s", a[r] + 1);',
    WALLS.join('\n'),
  ],
  [
    'lines with their ends',
    0,
    'char a[9][9];',
    'for (int r = 0; r < 3; r++) fgets(a[r], 9, stdin);',
    WALLS.join('\n'),
  ],
  [
    'rows on the heap',
    0,
    'int **a;',
    `a = malloc(9 * sizeof *a);\nfor (int r = 0; r < 3; r++) a[r] = malloc(40);\n${EACH} scanf("%d", &a[r][c]);`,
    NUMBERS,
  ],
])('a maze of %s is drawn at the size used', async (_, first, declared, read, stdin) => {
  const wall = declared.startsWith('char') ? "'#'" : 1;
  const code = `${HEAD}enum { FIRST = ${first}, WALL = ${wall} };\n${declared} int seen[105][105];\n${FILL}\nint main() {\nmemset(seen, 0, sizeof seen);\n${read}\nfill(FIRST, FIRST);\n}`;
  const { recording } = await compiled('c', code, { stdin });
  const { walls, ...layers } = lastPicture(recording, code);
  expect(new Drawing(recording, code).first).toBe(first);
  expect(walls.slice(first).map((row) => row.slice(first))).toEqual(WALLS);
  expect(layers).toEqual({
    seen: first ? 'fill 11 12 22 23 24 32 34' : 'fill 00 01 11 12 13 21 23',
  });
});

test('the library’s containers are drawn as Python’s are, in a class too', async () => {
  const code = `#include <queue>
#include <set>
#include <string>
using namespace std;
using Cell = pair<int, int>;
struct Solver {
  vector<string> grid{"..#.", "#...", "..#."};
  vector<Cell> path;
  void solve() {
    vector<vector<Cell>> parent(3, vector<Cell>(4, {-1, -1}));
    set<Cell> seen{{0, 0}};
    queue<Cell> q;
    q.push({0, 0});
    while (q.front() != Cell(1, 2)) {
      auto [x, y] = q.front();
      q.pop();
      for (auto [r, c] : {Cell(x + 1, y), Cell(x, y + 1), Cell(x, y - 1)}) {
        if (r > 2 || c < 0 || c > 3 || grid[r][c] == '#' || !seen.insert({r, c}).second) continue;
        parent[r][c] = {x, y};
        q.push({r, c});
      }
    }
    for (Cell at = q.front(); at.first >= 0; at = parent[at.first][at.second])
      path.push_back(at);
  }
};
int main() { Solver solver; solver.solve(); }`;
  expect(await pictureOf(code, 'cpp')).toMatchObject({
    walls: WALLS,
    seen: 'fill 00 01 11 12 20 21',
    parent: 'arrows 01 11 12 20 21',
    q: 'waiting 12 20',
    path: 'line 12 11 01 00',
  });
});
