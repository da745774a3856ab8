import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ProgramRecording } from '../../src/debugging/recording';
import { lastPicture } from '../support/pictures';

const RUN = `import sys
sys.path.insert(0, sys.argv[1])
import notebook_machine, notebook_scripts
out = sys.stdout
notebook_machine.keep("numpy")
notebook_scripts.run(sys.argv[2], lambda news: out.write(news + "\\n"))`;

/** The notebook's recorder, run by a desktop Python 3.14 that has the real NumPy. */
function drawn(code) {
  const request = JSON.stringify({ code, files: {}, stdin: '', args: '' });
  const lines = execFileSync(
    process.env.NUMPY_PYTHON ?? 'python3',
    ['-B', '-c', RUN, `${process.cwd()}/src/programs/python`, request],
    { encoding: 'utf8' },
  );
  const recording = new ProgramRecording();
  for (const line of lines.trim().split('\n')) recording.add(JSON.parse(line).events ?? []);
  return lastPicture(recording, code);
}

const walls = ['..#.', '#..#', '#.#.'];
const REACHED = 'fill 00 01 11 12 21';
const NUMBERS = 'np.array([[0, 0, 1, 0], [1, 0, 0, 1], [1, 0, 1, 0]])';
const search = (make, isNew, mark) => `import numpy as np
${make}
def go(r, c):
    if 0 <= r < 3 and 0 <= c < 4 and ${isNew}:
        ${mark}
        for a, b in np.array([r, c]) + [(1, 0), (-1, 0), (0, 1), (0, -1)]: go(a, b)
go(0, 0)`;

test.each([
  [`g = ${NUMBERS}`, 'g[r, c] == 0', 'g[r, c] = 2', 'g'],
  [`g = ${NUMBERS}.astype(float)`, 'g[r][c] == 0', 'g[r][c] = 0.5', 'g'],
  [
    `g = ${NUMBERS}\nseen = np.zeros_like(g, dtype=bool)`,
    'not g[r, c] and not seen[r, c]',
    'seen[r, c] = True',
    'seen',
  ],
  [
    `g = np.array([list(t) for t in ${JSON.stringify(walls)}])\nd = np.full(g.shape, np.inf)`,
    'g[r, c] != "#" and np.isinf(d[r, c])',
    'row = d[r]; row[c] = r + c',
    'd',
  ],
  [
    'g = np.zeros((3, 4), int)\ng[1:, 0] = 1\ng[::2, 2] = 1\ng[1, 3] = 1\nseen = set()',
    'g[r, c] != 1 and (r, c) not in seen',
    'seen.add((r, c))',
    'seen',
  ],
])('arrays are drawn: %j', { timeout: 30_000 }, (make, isNew, mark, layer) => {
  expect(drawn(search(make, isNew, mark))).toMatchObject({ walls, [layer]: REACHED });
});
