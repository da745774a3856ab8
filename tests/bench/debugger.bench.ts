import { expect, test } from '@playwright/test';
import { button, open, write } from '../e2e/notebook';
import { peakMegabytes } from './memory';

const mazeOf = (side) => `import random, sys
sys.setrecursionlimit(10**5)
random.seed(4)
n = ${side}
maze = [[int(random.random() < 0.2 and r + c > 2) for c in range(n)] for r in range(n)]
`;
const AROUND = 'for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):';
const SEARCHES = {
  'breadth-first': `from collections import deque
parent, queue = {(0, 0): None}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    ${AROUND}
        if 0 <= a < n and 0 <= b < n and not maze[a][b] and (a, b) not in parent:
            parent[a, b] = (r, c)
            queue.append((a, b))`,
  recursive: `def fill(r, c):
    maze[r][c] = 2
    ${AROUND}
        if 0 <= a < n and 0 <= b < n and maze[a][b] == 0:
            fill(a, b)
fill(0, 0)`,
};

const IS_FREE = 'a >= 0 && a < N && b >= 0 && b < N && !maze[a][b]';
const compiledOf = (headers, search) => (side) => `${headers}
enum { N = ${side} };
int maze[N][N], dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
${search.replace('AROUND', `for (int i = 0; i < 4; i++) {\nint a = r + dr[i], b = c + dc[i];\nif (${IS_FREE})`)}
int main() {
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++) maze[r][c] = rand() % 5 == 0 && r + c > 2;
  search(0, 0);
}`;
const RECURSIVE = 'void search(int r, int c) {\nmaze[r][c] = 2;\nAROUND search(a, b);\n}\n}';
const QUEUED = (declared, isWaiting, take, join) => `${declared}
void search(int a, int b) {
  ${join}
  while (${isWaiting}) {
    ${take}
    AROUND {
      maze[a][b] = 2;
      ${join}
    } }
  }
}`;
const WITH_QUEUE = QUEUED(
  'std::queue<std::pair<int, int>> q;',
  '!q.empty()',
  'auto [r, c] = q.front(); q.pop();',
  'q.push({a, b});',
);
const PROGRAMS = {
  Python: Object.fromEntries(
    Object.entries(SEARCHES).map(([name, search]) => [name, (side) => mazeOf(side) + search]),
  ),
  C: {
    'breadth-first': compiledOf(
      '#include <stdlib.h>',
      QUEUED(
        'struct { int r, c; } q[N * N + 1]; int front, rear;',
        'front < rear',
        'int r = q[front].r, c = q[front++].c;',
        'q[rear].r = a; q[rear++].c = b;',
      ),
    ),
    recursive: compiledOf('#include <stdlib.h>', RECURSIVE),
  },
  'C++': {
    '<iostream> and <queue>': compiledOf('#include <iostream>\n#include <queue>', WITH_QUEUE),
    '<bits/stdc++.h>': compiledOf('#include <bits/stdc++.h>', WITH_QUEUE),
  },
};

/** Milliseconds from pressing Run until the frame that shows its end. */
const timeRun = (program) =>
  button(program, 'Run').evaluate(async (run) => {
    const root = run.closest('[data-code-cell]');
    const start = performance.now();
    run.click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (root.dataset.outcome === 'running');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return Math.round(performance.now() - start);
  });

/** Milliseconds from moving the slider until the page is laid out, for long and short jumps. */
const timeSeeks = (slider) =>
  slider.evaluate(async (slider) => {
    const times = [];
    for (const share of [0, 1, 0.01, 0.99, 0.5, 0.501, 0.2, 0.8, 0.3, 0.7, 1]) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      slider.value = Math.round(share * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      slider.getBoundingClientRect();
      times.push(Math.round(performance.now() - start));
    }
    return times.sort((a, b) => a - b);
  });

for (const [language, programs] of Object.entries(PROGRAMS))
  test(`recording and seeking the reader’s ${language}`, async ({ page, browser }) => {
    await open(page, 'debugger/');
    const program = page.locator('[data-code-cell]');
    await expect(button(program, 'Run')).toBeEnabled();
    await write(page, program, Object.values(programs)[0](3));
    const table = { 'first run': { 'run to picture, ms': await timeRun(program) } };
    for (const side of [15, 50, language === 'Python' ? 150 : 100]) {
      for (const [name, search] of Object.entries(programs)) {
        await write(page, program, search(side));
        const run = await timeRun(program);
        await expect(program).toHaveAttribute('data-outcome', 'finished');
        const slider = program.getByRole('slider');
        const seeks = await timeSeeks(slider);
        table[`${name}, ${side}x${side}`] = {
          steps: +(await slider.getAttribute('max')),
          'run to picture, ms': run,
          'median seek': seeks[5],
          'worst seek': seeks.at(-1),
        };
      }
    }
    console.table(table);
    console.log(`Peak memory: ${await peakMegabytes(browser)} MB`);
  });
