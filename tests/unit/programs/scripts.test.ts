import { describe, expect, test } from 'vitest';
import { exerciseFile } from '../../../src/components/build/exercises';
import { recorded } from '../../support/programs';

function printedBy(code, more) {
  const { failure, printed } = recorded(code, more);
  expect(failure).toBeUndefined();
  return printed;
}

test('standard input, files and arguments reach the program', () => {
  expect(
    printedBy(
      'import sys\nprint(input(), sys.stdin.read().split(), sys.argv[2], open(sys.argv[1]).read())\nsys.exit(0)',
      { stdin: '1\n2 3', files: { 'data/a.txt': '█' }, args: 'data/a.txt "b c"' },
    ),
  ).toBe("1 ['2', '3'] b c █\n");
  expect(recorded('input()').failure).toEqual({ kind: 'input', line: 1 });
});

test.each([
  'print(open(0).read().split()[1])',
  'import sys\nprint(sys.stdin.buffer.readline().split()[1].decode())',
  'import sys\nsys.stdout.buffer.write(sys.stdin.read()[2:].encode() + b"\\n")',
  'import threading\nthreading.stack_size(2**26)\ndef main(): print(input()[2])\nthreading.Thread(target=main).start()',
  'from dataclasses import dataclass\n@dataclass\nclass Node:\n    row: int\n    parent: "Node" = None\nprint(Node(2).row)',
])('%j runs as it does on a desktop', (code) => {
  expect(printedBy(code, { stdin: '1 2' })).toBe('2\n');
});

test('unittest and doctest find the program’s tests', () => {
  expect(
    printedBy(
      'import unittest\nclass T(unittest.TestCase):\n    def test_it(self): self.assertEqual(1, 1)\nunittest.main()',
    ),
  ).toContain('Ran 1 test');
  expect(
    printedBy(
      'import doctest\ndef f():\n    """\n    >>> f()\n    1\n    """\n    return 1\nprint(doctest.testmod())',
    ),
  ).toContain('failed=0, attempted=1');
});

describe('each run starts clean', () => {
  test('of variables and files', () => {
    printedBy('x = 1\nopen("made.txt", "w").close()', { files: { 'maze.txt': 'a' } });
    expect(recorded('x').failure.detail).toContain('NameError');
    for (const name of ['maze.txt', 'made.txt'])
      expect(recorded(`open("${name}")`).failure).toEqual({ kind: 'file', detail: name, line: 1 });
  });

  test('of the reader’s modules', () => {
    const code = 'import mine\nprint(mine.NAME)';
    for (const name of ['first', 'other'])
      expect(printedBy(code, { files: { 'mine.py': `NAME = "${name}"` } })).toBe(`${name}\n`);
    expect(recorded(code).failure).toMatchObject({ kind: 'import', detail: 'mine' });
  });

  test.each([
    'import fileinput\nfor line in fileinput.input():\n    print(line[0])\n    break',
    'import builtins\nprint(1)\nbuiltins.print = lambda *_: None',
    'import math\nprint(math.floor(1.5))\nmath.floor = math.ceil',
    'import sys\nprint(sys.getrecursionlimit() // 1000)\nsys.setrecursionlimit(5000)',
    'import os\nos.mkdir("inner")\nos.chdir("inner")\nprint(len(os.environ.get("X", "1")))\nos.environ["X"] = "22"',
    'import sys, io\nprint(1)\nsys.stdout = io.StringIO()',
  ])('after %j', (code) => {
    const twice = [1, 2].map(() => printedBy(code, { stdin: '1\n2\n' }));
    expect(twice).toEqual(['1\n', '1\n']);
  });
});

test('an error in another file names that file', () => {
  expect(
    recorded('import mine\nmine.f()', { files: { 'mine.py': '\ndef f():\n    1 / 0' } }).failure,
  ).toMatchObject({ kind: 'error', file: 'mine.py', line: 3 });
});

test('a right recursive fill may go as deep as it asks, and no deeper', () => {
  const fill = `grid = [[0] * 60 for _ in range(60)]
def fill(r, c):
    if not (0 <= r < 60 and 0 <= c < 60) or grid[r][c]: return 0
    grid[r][c] = 1
    return 1 + fill(r, c + 1) + fill(r, c - 1) + fill(r + 1, c)
print(fill(0, 0))`;
  expect(printedBy(`import sys; sys.setrecursionlimit(100000)\n${fill}`)).toBe('3600\n');
  expect(recorded(fill).failure).toMatchObject({ kind: 'depth', detail: '1000' });
});

test('code that is indented with no-break spaces runs', () => {
  const code = `${exerciseFile('step-counts.py')}print(count_steps([[1, 1], [0, 1]], (0, 0), (1, 1)))`;
  expect(printedBy(code.replace(/^ +/gm, (indent) => '\u00a0 '.repeat(indent.length / 2)))).toBe(
    '2\n',
  );
});

test(
  'a recording is cut after 250,000 steps, and the program runs on',
  { timeout: 120_000 },
  () => {
    const { recording } = recorded(
      'grid = [[0] * 20 for _ in range(20)]\nfor i in range(400000):\n    grid[i % 20][i % 19] = i\nprint("done")',
    );
    expect([recording.length, recording.cut, recording.printed]).toEqual([250_000, true, 'done\n']);
    // Changes, and not copies of the grid.
    expect(recording.changes.length).toBeLessThan(2 * recording.length);
  },
);
