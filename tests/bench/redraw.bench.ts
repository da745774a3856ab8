import { test } from '@playwright/test';
import { mazeFromRows } from '../../src/core';
import { pack } from '../../src/core/formats/packed';
import { open } from '../e2e/notebook';

const EDITS = 30;

/** Seeded walls, as a stored maze. */
function scattered(side, share) {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => +(random() >= share)),
  );
  rows[0][0] = 8;
  rows[side - 1][side - 1] = 888;
  return JSON.stringify({ version: 1, maze: pack(mazeFromRows(rows)) });
}

/** The stored maze, if it is not the example, and how many times the CPU is slowed. */
const CASES = {
  'example, CPU slowed 4x': [undefined, 4],
  'scattered 20x20': [scattered(20, 0.2), 1],
  'open 20x20': [scattered(20, 0), 1],
};

const LESSONS = [
  'grid-encoding',
  'erase-the-way-back',
  'stack-backtracking',
  'recursion',
  'all-routes',
  'step-counts',
  'breadth-first',
  'a-star',
];

/** Milliseconds from a key that toggles a wall until the frame that shows it has been painted. */
async function timeEdits(count) {
  const grid = document.querySelector('[role=grid][aria-readonly=false]');
  grid.scrollIntoView({ block: 'center' });
  const cells = [...grid.querySelectorAll('[data-kind=open]')];
  const times = [];
  for (let edit = 0; edit < count; edit++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    // Editing as a frame begins leaves no idle time in the measurement.
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const cell = cells[((edit >> 1) * 37) % cells.length];
    cell.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

test('edit to redrawn page', async ({ browser }) => {
  const table = {};
  for (const path of LESSONS) {
    table[path] = {};
    for (const [name, [stored, rate]] of Object.entries(CASES)) {
      const page = await browser.newPage();
      if (stored)
        await page.addInitScript(
          ([key, stored]) => localStorage.setItem(key, stored),
          [`maze-notebook:maze:${path}`, stored],
        );
      await open(page, `${path}/`);
      await (
        await page.context().newCDPSession(page)
      ).send('Emulation.setCPUThrottlingRate', { rate });
      const times = await page.evaluate(timeEdits, EDITS);
      table[path][name] = [0.5, 0.95]
        .map((share) => times[Math.floor(EDITS * share)].toFixed(1))
        .join(' / ');
      await page.close();
    }
  }
  console.log('Milliseconds, median / 95th percentile');
  console.table(table);
});
