import { loadPyodide } from 'pyodide';
import { expect, onTestFinished, test } from 'vitest';
import { exerciseFile } from '../../../src/components/build/exercises';
import { pythonOn } from '../../../src/programs/python';
import { ScriptRecording } from '../../../src/programs/script-recording';

let recording;
const pyodide = await loadPyodide();
const python = pythonOn(pyodide, (news) => recording.add(news));

function run(code, boxes = {}) {
  recording = new ScriptRecording();
  return python.runScript({
    kind: 'script',
    code,
    stdin: '',
    fileName: 'maze.txt',
    fileText: '',
    args: '',
    ...boxes,
  });
}

test('each step has its line, its call stack, its grid and what was printed before it', () => {
  expect(run(exerciseFile('homework.py')).failure).toBeUndefined();
  const steps = [...Array(recording.length).keys()];
  const secondPrint = steps.filter((step) => recording.lineAt(step) === 15)[1];
  expect(recording.printedAt(secondPrint)).toBe('at 1 1\n');
  expect(recording.stackAt(secondPrint)).toEqual([
    { label: 'walk(1, 2)', line: 15 },
    { label: 'walk(1, 1)', line: 19 },
    { label: '', line: 25 },
  ]);
  expect(recording.gridAt('maze', secondPrint).rows[1].join('')).toBe('1220101');
  expect(recording.gridAt('maze', Infinity).rows[1].join('')).toBe('1233121');
  expect(recording.printedAt(Infinity)).toMatch(/found\n$/);
});

test('grids are found in objects and in rows of text, and pairs are not taken for one', () => {
  run(
    'class Maze:\n  def __init__(self):\n    self.rows = ["#..", "..#"]\n    self.rows[0] = "#*."\nmoves = [[0, 1], [1, 0], [0, -1]]\nMaze()',
  );
  expect(recording.gridNames()).toEqual(['rows']);
  expect(recording.gridAt('rows', Infinity).rows[0]).toEqual(['#', '*', '.']);
});

test('standard input, a file and arguments reach the program', () => {
  run(
    'import sys\nprint(input(), sys.stdin.read().split(), sys.argv[2], open(sys.argv[1]).read())\nsys.exit(0)',
    {
      stdin: '1\n2 3',
      fileName: 'data/a.txt',
      fileText: '█',
      args: 'data/a.txt "b c"',
    },
  );
  expect(recording.printed).toBe("1 ['2', '3'] b c █\n");
  expect(run('input()').failure).toEqual({ kind: 'input', line: 1 });
});

test('nothing is left over from the last run', () => {
  run('x = 1', { fileText: 'a' });
  expect(run('x').failure.detail).toContain('NameError');
  expect(run('open("maze.txt")').failure.detail).toContain('FileNotFoundError');
});

test('the step-counts program agrees with the lesson when it is indented with no-break spaces', () => {
  run(
    `${exerciseFile('step-counts.py')}print(count_steps([[1, 1], [0, 1]], (0, 0), (1, 1)))`.replace(
      /^ +/gm,
      (indent) => '\u00a0 '.repeat(indent.length / 2),
    ),
  );
  expect(recording.printed).toBe('2\n');
});

// The clock is the test's own, so that the machine's speed has no say.
test.for([
  ['after 200,000 steps', 0, 200_000],
  ['at the first step to begin after three seconds', 1, 5],
])('a recording is cut %s, and the program runs on', ([, secondsPerStep, steps]) => {
  const time = pyodide.pyimport('time');
  const real = time.monotonic.copy();
  time.monotonic = () => recording.length * secondsPerStep;
  onTestFinished(() => void (time.monotonic = real));
  run(
    'grid = [[0] * 20 for _ in range(20)]\nfor i in range(400000):\n    grid[i % 20][i % 19] = i\nprint("done")',
  );
  expect(recording).toMatchObject({ length: steps, cut: true, printed: 'done\n' });
});
