import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { readMaze, solve } from '../../src/core';
import { generate } from '../../src/core/generators';
import { levelMaze } from '../../src/practice/walking';
import { SOLVERS } from '../../src/core/solvers';
import {
  button,
  cell,
  choose,
  drawn,
  expect,
  linkOf,
  open,
  openFigure,
  paste,
  test,
} from './notebook';

const RAT = 'maze = [[1, 0, 0, 0],\n [1, 1, 0, 1],\n [0, 1, 0, 0],\n [1, 1, 1, 1]]';
const RAT_DRAWN = ['S###', '..#.', '#.##', '...E'];

const solver = (page) => page.locator('[data-solver]').first();

async function generateIn(page, kind, side) {
  const form = page.getByRole('form');
  await form.getByRole('combobox').selectOption(kind);
  await form.getByLabel('Height').fill(String(side));
  await form.getByLabel('Width').fill(String(side));
  await button(form, 'Generate').click();
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.describe('reading', () => {
  test.beforeEach(({ page }) => open(page, 'playground/'));

  test('one paste, anywhere on the page, gives a solved maze that survives a reload', async ({
    page,
  }) => {
    await paste(page, RAT);
    await expect.poll(() => drawn(solver(page))).toEqual(RAT_DRAWN);
    await expect(page.locator('.doubts')).toContainText('first and last open cells');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await open(page, 'playground/');
    await expect(solver(page)).toHaveAttribute('data-moves', '6');
  });

  test('one click on the legend swaps walls and passages', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Paste a maze' }).fill(RAT);
    await button(page.getByRole('group', { name: 'Meaning of 1' }), 'wall').click();
    await expect.poll(() => drawn(solver(page))).toEqual(['#S..', '##.#', '.#.E', '####']);
    await page
      .getByRole('textbox', { name: 'Paste a maze' })
      .fill(RAT.replace('1, 1, 1, 1', '1, 1, 1, 0'));
    await expect.poll(() => drawn(solver(page))).toEqual(['#S..', '##.#', '.#..', '###E']);
  });

  test('a dropped file, and a chosen one in UTF-16, are read', async ({ page }) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'rat.py'));
      return data;
    }, RAT);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect.poll(() => drawn(solver(page))).toEqual(RAT_DRAWN);

    const buffer = Buffer.from('\ufeffS\t█\r\n.\tE\r\n', 'utf16le');
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'sheet.txt', mimeType: 'text/plain', buffer });
    await expect.poll(() => drawn(solver(page))).toEqual(['S#', '.E']);
  });

  test('a PNG is decoded, and a photo is refused', async ({ page }) => {
    const rows = ['#S###', '#...#', '###E#'];
    const picture = async (mimeType) => {
      const address = await page.evaluate(
        ([rows, mimeType]) => {
          const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 24 });
          rows.forEach((line, row) =>
            [...line].forEach(
              (cell, col) =>
                cell === '#' && canvas.getContext('2d').fillRect(col * 8, row * 8, 8, 8),
            ),
          );
          return canvas.toDataURL(mimeType);
        },
        [rows, mimeType],
      );
      return { name: 'maze', mimeType, buffer: Buffer.from(address.split(',')[1], 'base64') };
    };
    await page.getByLabel('Choose a file').setInputFiles(await picture('image/png'));
    await expect.poll(() => drawn(solver(page))).toEqual(rows);
    await page.getByLabel('Choose a file').setInputFiles(await picture('image/jpeg'));
    await expect(page.getByRole('alert')).toContainText('photo');
    expect(await drawn(solver(page))).toEqual(rows);
  });

  test('bad text names its line and keeps the maze, and pasted markup stays text', async ({
    page,
  }) => {
    await paste(page, '0 1 0 0\n0 1 0\n0 0 0 0\n1 1 1 0');
    await expect(page.getByRole('alert')).toContainText('Line 2 has a row of 3 cells');
    await expect(solver(page)).toHaveAttribute('data-moves', '14');
    await paste(page, '[[8,1,1,1],[1,0,<i>,1],[1,1,1,888]]');
    await expect(page.locator('.symbols')).toContainText('<i>');
  });
});

test('the route is written in the conventions of an answer key, which are remembered', async ({
  page,
}) => {
  await open(page, 'playground/');
  await paste(page, 'S..\n.#.\n..E');
  const route = page.getByRole('group', { name: 'Route' });
  await page.getByRole('combobox', { name: 'Method' }).selectOption('backtracking');
  await button(page, 'Swap east and south').click();
  await button(page, '1').click();
  await page.getByRole('combobox', { name: 'Write the route as' }).selectOption('numbered');
  await expect(route).toHaveText('(1,1,1) (2,1,1) (3,1,2) (3,2,2) (3,3)');
  await expect(page.locator('.answer')).toContainText('4 moves, 5 cells');
  await expect(cell(solver(page), 0, 0)).toHaveAccessibleName(/^Row 1, column 1/);

  await button(page, 'Eight').click();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('a-star');
  await page.getByRole('combobox', { name: 'Write the route as' }).selectOption('compass');
  await open(page, 'playground/');
  await expect(route).toHaveText(/^(S SE E|E SE S)$/);
  await button(page, 'Copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/ SE /);
});

test('a generated maze is downloaded as code that reads back the same', async ({ page }) => {
  await open(page, 'playground/');
  await generateIn(page, 'loops', 151);
  await expect(page.locator('canvas')).toBeVisible();
  await button(page, 'Export').click();
  await button(page, 'Java').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(
    readMaze(readFileSync(await download.path(), 'utf8')).maze.equals(
      generate('loops', 151, 151, 1),
    ),
  ).toBe(true);
});

test.describe('a large maze', () => {
  test.beforeEach(({ page }) => open(page, 'playground/'));
  const pixels = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

  test('is solved on a canvas, with a timeline, zoom, a draggable exit and the keyboard', async ({
    page,
  }) => {
    await generateIn(page, 'room', 1001);
    await expect(solver(page)).toHaveAttribute('data-moves', '2000');
    const finished = await pixels(page);
    await page.getByRole('slider').fill('500000');
    await expect(page.locator('.narration')).toContainText('queue');
    expect(await pixels(page)).not.toBe(finished);
    await button(page, 'Next turning point').click();
    await expect(page.locator('.narration')).toContainText('from the front of the queue');

    const canvas = page.locator('canvas');
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    const half = Math.min(width, height) / 2 - 9;
    await page.mouse.move(x + width / 2 + half, y + height / 2 + half);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
    await expect(solver(page)).toHaveAttribute('data-moves', /^(99\d|100\d)$/);
    await expect(page.locator('.narration')).toContainText('Let go to see the whole search');
    await page.mouse.up();
    await expect(page.getByRole('slider')).toHaveAttribute('max', /^\d{6,7}$/);
    await expect(solver(page)).toHaveAttribute('data-moves', /^(99\d|100\d)$/);

    for (const key of ['+', '+', 'ArrowRight', 'ArrowRight', 'e']) await canvas.press(key);
    await expect(solver(page)).toHaveAttribute('data-moves', '2');
    await expect(canvas).toHaveAttribute('data-zoomed', 'true');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText('too large for a link');
    await Promise.all([
      page.waitForEvent('download'),
      button(page.getByRole('dialog'), 'Download').click(),
    ]);
  });

  test('is compared in workers', async ({ page }) => {
    await generateIn(page, 'room', 101);
    await button(page, 'Compare').click();
    await expect(page.locator('.tally')).toContainText(['10,201 visits', '201 visits']);
    await page.getByRole('slider').fill('50');
    await expect(page.locator('.tally')).toHaveText(['50 visits', '50 visits']);
    await expect(page.locator('.scores tbody tr')).toHaveCount(Object.keys(SOLVERS).length);
  });

  test('shows progress, and can be cancelled and run again', async ({ page }) => {
    await generateIn(page, 'room', 4096);
    // Watched and pressed inside the page, since the run may end between two calls from here.
    await page.waitForFunction(() => {
      const working = document.querySelector('[data-solver] .working');
      if (!/[\d,]+ visits so far/.test(working?.textContent)) return false;
      working.querySelector('button').click();
      return true;
    });
    await expect(solver(page)).toContainText('Cancelled');
    await button(page, 'Run again').click();
    await expect(solver(page)).toHaveAttribute('data-moves', '8190', { timeout: 30_000 });
  });
});

test('a walk by keys or swipes is set against the shortest, and the mazes grow', async ({
  page,
}) => {
  await open(page, 'playground/');
  await paste(page, 'S..\n.#.\n..E');
  await expect(solver(page)).toHaveAttribute('data-moves', '4');
  await button(page, 'Walk it').click();
  const field = page.getByRole('application');
  await expect(field).toBeFocused();
  for (const key of ['Up', 'Down', 'Up', 'Right']) await field.press(`Arrow${key}`);
  await button(page, 'Solve').click();
  await button(page, 'Walk it').click();
  await button(page, 'Go east').click();
  await field.hover({ position: { x: 50, y: 50 } });
  await page.mouse.down();
  const { x, y } = await field.boundingBox();
  await page.mouse.move(x + 50, y + 120, { steps: 10 });
  await page.mouse.up();
  await expect(page.locator('.walk')).toContainText(
    'You took 6 moves. The shortest route, now drawn, takes 4.',
  );

  await button(page, 'Endless run').click();
  const { route } = solve(levelMaze(1), 'breadth-first');
  for (const [index, { row, col }] of route.slice(1).entries()) {
    await field.press(
      `Arrow${['Up', ['Left', '', 'Right'][col - route[index].col + 1], 'Down'][row - route[index].row + 1]}`,
    );
  }
  await expect(page.locator('.walk')).toContainText('no route is shorter');
  await field.press('Enter');
  await expect(page.locator('.walk')).toContainText('Maze 2: 9 by 9');
});

test.describe('on a lesson', () => {
  test('a figure takes a paste, and passes its maze to the playground', async ({ page }) => {
    const figure = await openFigure(page, 'stack-backtracking/');
    await cell(figure, 1, 1).focus();
    await paste(page, RAT);
    await button(page.getByRole('dialog'), 'Done').click();
    expect(await drawn(figure)).toEqual(RAT_DRAWN);
    await choose(figure, 'Open in the playground');
    await page.waitForURL(/playground/);
    await expect(solver(page)).toHaveAttribute('data-solver', 'backtracking');
    expect(await drawn(solver(page))).toEqual(RAT_DRAWN);
  });

  test('a maze too large for it is offered to the playground', async ({ page }) => {
    const figure = await openFigure(page, 'step-counts/');
    await choose(figure, 'Paste a maze');
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(`S${'.'.repeat(70)}E`);
    await page.getByRole('dialog').getByRole('link').click();
    await expect(solver(page)).toHaveAttribute('data-moves', '71');
  });

  test('a link holds maze, options and step, and never costs the reader their own maze', async ({
    page,
  }) => {
    const figure = await openFigure(page, 'stack-backtracking/', 1);
    await cell(figure, 1, 5).click();
    await button(figure, 'SEWN 14').click();
    await figure.getByRole('slider').fill('3');
    const [shared, address] = [await drawn(figure), await linkOf(page, figure)];
    await cell(figure, 7, 5).click();
    const own = await drawn(figure);

    await page.goto('about:blank');
    await open(page, address);
    await expect(figure.locator('.narration')).toHaveText('Go south to (3,1) and push it.');
    await expect(figure).toBeInViewport();
    expect(await drawn(figure)).toEqual(shared);
    await open(page, 'stack-backtracking/');
    await expect.poll(() => drawn(figure)).toEqual(own);

    await open(page, address);
    await expect.poll(() => drawn(figure)).toEqual(shared);
    await button(page, 'Back to my own').click();
    await expect.poll(() => drawn(figure)).toEqual(own);
    expect(page.url()).not.toContain('#');
  });

  test('a damaged link gets a message, here and in the playground', async ({ page }) => {
    const figure = await openFigure(page, 'a-star/');
    const { hash } = new URL(await linkOf(page, figure));
    for (const path of ['breadth-first/', 'playground/']) {
      await open(page, path + hash.slice(0, 30));
      await expect(page.locator('.link-message')).toContainText('This link is damaged');
      await expect(solver(page)).toHaveAttribute('data-moves', '14');
    }
  });
});

test('a playground link opens a large maze at its step', async ({ page }) => {
  await open(page, 'playground/');
  await generateIn(page, 'winding', 101);
  await expect(page.locator('canvas')).toBeVisible();
  await expect(page.locator('.tally')).toContainText('Found');
  await page.getByRole('slider').fill('40');
  await expect(page.locator('.narration')).toContainText('queue');
  const sentence = await page.locator('.narration').textContent();
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await open(page, address);
  await expect(page.locator('.narration')).toHaveText(sentence);
  await expect(page.getByRole('slider')).toHaveValue('40');
});

test('the route that is written out is the one that the pager shows', async ({ page }) => {
  await open(page, 'playground/');
  await paste(page, 'S..\n.#.\n..E');
  await page.getByRole('combobox', { name: 'Method' }).selectOption('all-routes');
  await expect(page.locator('.tally')).toContainText('2 routes');
  await button(page, 'Next route').click();
  await expect(page.locator('.answer pre')).toHaveText('(0,0) (1,0) (2,0) (2,1) (2,2)');
});

test('a maze that is pasted before the scripts arrive is read when they do', async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route('**/*.js', (route) => held.promise.then(() => route.continue()));
  await page.goto('playground/', { waitUntil: 'commit' });
  await page.getByRole('textbox', { name: 'Paste a maze' }).fill(RAT);
  held.resolve();
  await expect.poll(() => drawn(solver(page))).toEqual(RAT_DRAWN);
});
