import { expect, test } from '@playwright/test';
import { button, open, write } from '../e2e/notebook';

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

test('recording and seeking the reader’s Python', async ({ page }) => {
  await open(page, 'debugger/');
  const program = page.locator('[data-code-cell]');
  await expect(button(program, 'Run')).toBeEnabled();
  await timeRun(program);
  const table = {};
  for (const side of [15, 50, 150]) {
    for (const [name, search] of Object.entries(SEARCHES)) {
      await write(page, program, mazeOf(side) + search);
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
});
