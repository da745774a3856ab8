import { describe, expect, test } from 'vitest';
import { COMPASS } from '../../../src/core/directions';
import { Drawing } from '../../../src/debugging/drawing';
import { findingsIn } from '../../../src/debugging/findings';
import { withMaze } from '../../../src/listings/maze-blocks';
import { programText } from '../../../src/listings/programs';
import { functionName } from '../../../src/practice/exercises/names';
import { FAULTY } from '../../support/answers';
import { sixByFive, tenByTen } from '../../support/mazes';
import { lastPicture } from '../../support/pictures';
import { recorded } from '../../support/programs';

function drawn(code, corrections, more) {
  const { recording, failure } = recorded(code, more);
  expect(failure).toBeUndefined();
  return lastPicture(recording, code, corrections);
}

// It is wider than it is tall, and has a corner that cannot be reached.
const walls = ['..#...', '#.#.#.', '#...##', '..#.#.'];
const REACHED = '00 01 03 04 05 11 13 15 21 22 23 31 30 33'.split(' ').sort().join(' ');
const ROUTE = '00 01 11 21 22 23 13 03 04 05 15';
const ROWS = JSON.stringify(walls);
const AROUND = '((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))';

/** Ways to hold the maze: the code that makes it, and the test for an open cell at (a, b). */
const MAZES = {
  'rows of text': [`maze = ${ROWS}`, 'maze[a][b] != "#"'],
  '1 for a wall': [`g = [[int(x == "#") for x in t] for t in ${ROWS}]`, 'g[a][b] == 0'],
  '0 for a wall': [`g = [[int(x != "#") for x in t] for t in ${ROWS}]`, 'g[a][b] == 1'],
  'True for open': [`free = [[x != "#" for x in t] for t in ${ROWS}]`, 'free[a][b]'],
  'other letters': [
    `m = [t.replace("#", "X").replace(".", "o") for t in ${ROWS}]`,
    'm[a][b] == "o"',
  ],
  'rows from input': ['m = []\nfor _ in range(4):\n    m.append(list(input()))', 'm[a][b] == "."'],
  'cells from input': [
    'm = [[0] * 6 for _ in range(4)]\nfor i in range(4):\n    t = input()\n    for j in range(6):\n        if t[j] == "#": m[i][j] = 1',
    'not m[a][b]',
  ],
  'a file': ['m = open("maze.txt").readlines()', 'm[a][b] == "."'],
  'a dict': [
    `grid = {(i, j): x for i, t in enumerate(${ROWS}) for j, x in enumerate(t)}`,
    'grid[a, b] == "."',
  ],
  'a set of walls': [
    `blocked = {(i, j) for i, t in enumerate(${ROWS}) for j, x in enumerate(t) if x == "#"}`,
    '(a, b) not in blocked',
  ],
  objects: [
    `class Cell:\n    def __init__(self, x): self.wall = x == "#"\nboard = [[Cell(x) for x in t] for t in ${ROWS}]`,
    'not board[a][b].wall',
  ],
  'an enum': [
    `import enum\nTile = enum.Enum("Tile", "FLOOR WALL")\ntiles = [[Tile.WALL if x == "#" else Tile.FLOOR for x in t] for t in ${ROWS}]`,
    'tiles[a][b] is Tile.FLOOR',
  ],
};

/** Ways to search, in which OPEN stands for that test, and the layers that they end with. */
const SEARCHES = {
  'a deque and a set': [
    `from collections import deque
todo, seen = deque([(0, 0)]), {(0, 0)}
while todo:
    r, c = todo.popleft()
    for a, b in ${AROUND}:
        if OPEN and (a, b) not in seen:
            seen.add((a, b))
            todo.append((a, b))`,
    { seen: `fill ${REACHED}`, todo: 'waiting' },
  ],
  'recursion and a table of flags': [
    `vis = [[False] * 6 for _ in range(4)]
def go(r, c):
    vis[r][c] = True
    for a, b in ${AROUND}:
        if OPEN and not vis[a][b]: go(a, b)
go(0, 0)`,
    { vis: `fill ${REACHED}` },
  ],
  'a heap of triples and a table of distances, in a function': [
    `import heapq
def main():
    d = [[-1] * 6 for _ in range(4)]
    d[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        cost, r, c = heapq.heappop(heap)
        for a, b in ${AROUND}:
            if OPEN and d[a][b] < 0:
                d[a][b] = cost + 1
                heapq.heappush(heap, (cost + 1, a, b))
        if (r, c) == (0, 5): return
main()`,
    { d: `fill ${REACHED}`, heap: 'waiting 15' },
  ],
  'a dict of parents and a route': [
    `back, todo = {(0, 0): None}, [(0, 0)]
while todo:
    r, c = todo.pop()
    for a, b in ${AROUND}:
        if OPEN and (a, b) not in back:
            back[a, b] = (r, c)
            todo.append((a, b))
result = [(1, 5)]
while back[result[0]]: result.insert(0, back[result[0]])`,
    { back: `arrows ${REACHED}`, result: `line ${ROUTE}` },
  ],
  'a stack of [row, col, direction]': [
    `st, tried = [[0, 0, 0]], [[0, 0]]
while st[-1][:2] != [1, 5]:
    r, c, k = st[-1]
    if k == 4:
        st.pop()
        continue
    st[-1][2] += 1
    a, b = ${AROUND}[k]
    if OPEN and [a, b] not in tried:
        tried.append([a, b])
        st.append([a, b, 0])`,
    { st: `line ${ROUTE}` },
  ],
  'objects in a class': [
    `class Node:
    def __init__(self, row, col): self.row, self.col = row, col
class Walker:
    def __init__(self): self.nodes, self.done = [Node(0, 0)], set()
    def walk(self):
        r, c = self.nodes[-1].row, self.nodes[-1].col
        self.done.add((r, c))
        for a, b in ${AROUND}:
            if OPEN and (a, b) not in self.done:
                self.nodes.append(Node(a, b))
                if (a, b) == (1, 5) or self.walk(): return True
                self.nodes.pop()
w = Walker()
w.walk()`,
    { nodes: `line ${ROUTE}` },
  ],
};

describe.each(Object.entries(MAZES))('a maze of %s', (_, [maze, isOpen]) => {
  test.each(Object.entries(SEARCHES))('is drawn with %s', (_, [search, layers]) => {
    const code = `${maze}\n${search.replace('OPEN', `0 <= a < 4 and 0 <= b < 6 and ${isOpen}`)}`;
    const text = walls.join('\n');
    expect(drawn(code, {}, { stdin: text, files: { 'maze.txt': text } })).toMatchObject({
      walls,
      ...layers,
    });
  });
});

test.each([
  ['numbers', MAZES['1 for a wall'][0], 0, 2],
  ['the value of a wall', MAZES['1 for a wall'][0], 0, 1],
  ['letters', `g = [list(t) for t in ${ROWS}]`, '"."', '"#"'],
])('a maze that is marked with %s keeps its own walls', (_, maze, open, mark) => {
  const code = `${maze}
def fill(r, c):
    if 0 <= r < 4 and 0 <= c < 6 and g[r][c] == ${open}:
        g[r][c] = ${mark}
        for a, b in ${AROUND}: fill(a, b)
fill(0, 0)`;
  expect(drawn(code)).toEqual({ walls, g: `fill ${REACHED}` });
});

test.each([
  [
    'pairs',
    `m = ${ROWS}\nseen = {(0, 0)}\ndef go(x, y):\n    for u, v in (x+1, y), (x-1, y), (x, y+1), (x, y-1):\n        if 0 <= u < 6 and 0 <= v < 4 and m[v][u] == "." and (u, v) not in seen:\n            seen.add((u, v))\n            go(u, v)\ngo(0, 0)`,
  ],
  [
    'complex numbers',
    `m = {u + v * 1j: k for v, t in enumerate(${ROWS}) for u, k in enumerate(t)}\nseen = {0j}\ndef go(p):\n    for n in p + 1, p - 1, p + 1j, p - 1j:\n        if m.get(n) == "." and n not in seen:\n            seen.add(n)\n            go(n)\ngo(0j)`,
  ],
])('%s with x before y are drawn the right way round', (_, code) => {
  expect(drawn(code)).toMatchObject({ walls, seen: `fill ${REACHED}` });
});

describe('what is no maze, or no mark, is not drawn as one', () => {
  test.each([
    'moves = []\nfor word in ("down", "down", "right", "up"):\n    moves.append(word)',
    'moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]\nfor k in range(4): print(moves[k][0], moves[k][1])',
    'st = []\nfor k in range(6): st.append([k, k % 2, 0])\nst[-1][2] += 1\nst.pop()',
    'route = [(0, 0), (0, 1), (1, 1)]\nprint(route[1][0])',
  ])('%j', (code) => expect(drawn(code)).toBeUndefined());

  test.each([
    [
      'lines = ["####", "#..#"]\nboard = [[""] * 4 for _ in range(2)]\nfor r in range(2):\n    board[r] = list(lines[r])',
      { walls: ['####', '#..#'] },
    ],
    [
      'maze = [[1, 1, 1], [0, 0, 1], [1, 1, 1]]\nmaze = [[1, 0, 1], [1, 0, 1], [1, 1, 1]]',
      { walls: ['.#.', '.#.', '...'] },
    ],
    [
      'maze = ["...", "...", "..."]\nsteps = [[-1] * 3 for _ in range(3)]\nsteps[0][0] = 0\nsteps[0][1] = 1',
      { walls: ['...', '...', '...'], steps: 'fill 00 01' },
    ],
    [
      `${MAZES.objects[0]}\nfirst = board[1][0]\nfirst.wall = False\nfirst = None`,
      { walls: walls.with(1, '..#.#.') },
    ],
  ])('%j', (code, picture) => expect(drawn(code)).toEqual(picture));

  test.each([
    ['costs', '[[1, 3, 5], [2, 9, 4], [7, 6, 8]]'],
    ['letters', '["PLA", "OTE", "RSA"]'],
  ])('a grid of %s has no walls', (_, grid) => {
    const code = `grid = ${grid}\nseen = set()\nfor i in range(3):\n    if grid[i][2]: seen.add((i, 2))`;
    expect(drawn(code).walls).toEqual(['...', '...', '...']);
  });
});

test('a route that ignores the walls is drawn across them', () => {
  const code = `maze = [[1, 1, 1], [0, 0, 1], [1, 1, 1]]
way = [[0] * 3 for _ in range(3)]
def go(r, c):
    if r > 2 or c > 2: return False
    way[r][c] = 1
    return (r, c) == (2, 2) or go(r + 1, c) or go(r, c + 1)
go(0, 0)`;
  expect(drawn(code)).toEqual({ walls: ['...', '##.', '...'], way: 'fill 00 10 20 21 22' });
});

test('the cell that a line indexes is shown, also off the edge', () => {
  const code = 'maze = [[0, 1], [0, 0]]\nr = 0\nmaze[r + 1][0]\nmaze[r - 1][0]\nmaze[r][2]';
  const drawing = new Drawing(recorded(code).recording, code);
  expect([2, 3, 4].map((step) => drawing.pictureAt(step).indexed)).toEqual([
    [{ row: 1, col: 0 }],
    [{ row: -1, col: 0 }],
    [{ row: 0, col: 2 }],
  ]);
});

test('the reader can correct the maze, the wall and the order', () => {
  const code =
    'maze = ["..#", "...", "..."]\nother = ["...", "...", "##."]\nroute = [(0, 0), (0, 1)]';
  expect(drawn(code)).toMatchObject({ walls: ['..#', '...', '...'], route: 'line 00 01' });
  expect(drawn(code, { maze: 'other' }).walls).toEqual(['...', '...', '##.']);
  expect(drawn(code, { wall: '.' }).walls).toEqual(['##.', '###', '###']);
  expect(drawn(code, { xFirst: true }).route).toBe('line 00 10');
});

/** Step counts are searched for in a copy of the maze with a ring round it. */
const ringed = (rows) => {
  const edge = '#'.repeat(rows[0].length + 2);
  return [edge, ...rows.map((row) => `#${row}#`), edge];
};

test.each(FAULTY.filter(({ language, name }) => language === 'python' && name !== 'neighbours'))(
  'the smallest mazes are drawn for a faulty $name that gets "$cause"',
  { timeout: 60_000 },
  ({ name, code }) => {
    for (const [grid, goal, walls] of [
      ['[[1, 1]]', '(0, 1)', ['..']],
      ['[[1, 0, 1]]', '(0, 2)', ['.#.']],
      ['[[1], [0], [1]]', '(2, 0)', ['.', '#', '.']],
      ['[[1, 0], [1, 1]]', '(1, 1)', ['.#', '..']],
    ]) {
      // One of them never stops by itself.
      const bounded = code.replace('while stack:', 'while 0 < len(stack) < 50:');
      const program = `${bounded}\n# 0 is a wall, and 1 is open.\nmaze = ${grid}\n${functionName(name, 'python')}(maze, (0, 0), ${goal})`;
      expect(lastPicture(recorded(program).recording, program).walls).toEqual(
        name === 'step-counts' ? ringed(walls) : walls,
      );
    }
  },
);

describe.each([sixByFive, tenByTen])('on a lesson’s maze of $rows rows', (maze) => {
  test.each(['backtracking', 'recursive-backtracking', 'step-counts', 'breadth-first', 'a-star'])(
    'its program %s is drawn with the route that it prints',
    (name) => {
      const code = withMaze(programText(name, 'python'), 'python', maze, COMPASS);
      const { recording, printed } = recorded(code);
      const rows = maze
        .mapCells((cell) => (maze.isOpen(cell) ? '.' : '#'))
        .map((row) => row.join(''));
      const ring = +(name === 'step-counts');
      const cells = [...printed.matchAll(/\((\d+), (\d+)\)/g)];
      const route = cells.map(([, row, col]) => `${+row + ring}${+col + ring}`).join(' ');
      const picture = lastPicture(recording, code);
      expect(picture.walls).toEqual(ring ? ringed(rows) : rows);
      expect(Object.values(picture)).toContain(`line ${route}`);
      expect(findingsIn(new Drawing(recording, code), true)).toEqual([]);
    },
  );
});
