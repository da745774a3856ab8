import { expect, test } from '@playwright/test';
import { button, open } from '../e2e/notebook';
import { peakMegabytes } from './memory';

/** Milliseconds, inside the page, from pressing an element until a selector newly matches. */
function timeUntil(element, selector) {
  return element.evaluate(
    (element, selector) =>
      new Promise((resolve) => {
        const start = performance.now();
        element.click();
        const poll = () =>
          document.querySelector(selector)
            ? resolve(Math.round(performance.now() - start))
            : setTimeout(poll);
        setTimeout(poll);
      }),
    selector,
  );
}

async function generateRoom(page, kind, side) {
  const form = page.getByRole('form');
  await form.getByRole('combobox').selectOption(kind);
  await form.getByLabel('Height').fill(String(side));
  await form.getByLabel('Width').fill(String(side));
  return timeUntil(
    button(form, 'Generate'),
    `[data-outcome=found] canvas[aria-label*="${side} rows"]`,
  );
}

test('generating, linking and exporting, at ten times the cells', async ({ browser }) => {
  const table = {};
  for (const side of [65, 205, 649, 2053]) {
    const page = await browser.newPage();
    await open(page, 'playground/');
    const empty = await peakMegabytes(browser);
    const row = { 'generate and solve': await generateRoom(page, 'loops', side) };
    row.link = await timeUntil(button(page, 'Share'), 'dialog .take-away');
    await page.keyboard.press('Escape');
    await button(page, 'Export').click();
    const start = performance.now();
    await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download').dispatchEvent('click'),
    ]);
    row.export = Math.round(performance.now() - start);
    row['MB, empty / peak'] = `${empty} / ${await peakMegabytes(browser)}`;
    table[`${side}x${side}`] = row;
    await page.close();
  }
  console.table(table);
});

test('searching and checking', async ({ page }) => {
  const table = {};
  await open(page, 'write-your-own/');
  await page.keyboard.press('/');
  for (const query of ['plates', 'queue', 'the shortest route through a maze']) {
    await page.getByRole('searchbox').fill('');
    const start = performance.now();
    await page.getByRole('searchbox').fill(query);
    await page.waitForFunction(() => document.querySelector('dialog a'));
    table[`search "${query}"`] = Math.round(performance.now() - start);
  }
  await button(page.getByRole('dialog'), 'Close').click();

  const timeRun = (cell) =>
    timeUntil(button(cell, 'Run'), 'body:not(:has([data-outcome=running]))');
  const script = page.locator('[data-code-cell=python-script]');
  table['Python, first run'] = await timeRun(script);
  table['Python script, example'] = await timeRun(script);
  for (const language of ['Python', 'TypeScript']) {
    await button(page, language).first().click();
    const times = [];
    for (const figure of await page.locator('figure:has(.exercise)').all()) {
      await figure
        .getByRole('textbox')
        .fill(
          await figure.locator(`.program[data-language=${language.toLowerCase()}]`).textContent(),
        );
      await expect(figure.locator('.cm-content')).toBeVisible();
      times.push(await timeRun(figure));
      await expect(figure).toContainText('Passed');
    }
    table[`${language}, slowest exercise`] = Math.max(...times);
  }
  console.table(table);
});

test('dragging the exit in a 1001 by 1001 maze', async ({ browser }) => {
  const table = {};
  for (const kind of ['winding', 'scattered', 'room']) {
    const page = await browser.newPage();
    await open(page, 'playground/');
    await generateRoom(page, kind, 1001);
    const canvas = page.locator('canvas');
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    const half = Math.min(width, height) / 2 - 9;
    await page.evaluate(() => {
      window.times = [];
      addEventListener('pointermove', () => (window.moved = performance.now()), true);
      const root = document.querySelector('[data-solver]');
      new MutationObserver(
        () => root.dataset.outcome && window.times.push(performance.now() - window.moved),
      ).observe(root, { attributeFilter: ['data-outcome'] });
    });
    const moveTo = (place) =>
      page.mouse.move(x + width / 2 + half - 5 * place, y + height / 2 + half - 3 * place);
    await moveTo(0);
    await page.mouse.down();
    for (let place = 1; place <= 21; place++) {
      await moveTo(place);
      await page.waitForFunction((place) => window.times.length >= place, place);
    }
    const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);

    // Away and back without a pause: every move must arrive, and the route must end up the same.
    const root = page.locator('[data-solver]');
    const moves = await root.getAttribute('data-moves');
    await page.evaluate(() => {
      window.heard = 0;
      addEventListener(
        'pointermove',
        (event) => (window.heard += event.getCoalescedEvents().length),
      );
    });
    for (let move = 1; move <= 40; move++) await moveTo(41 - Math.abs(move - 20));
    await page.mouse.up();
    await expect(root).toHaveAttribute('data-moves', moves);
    table[kind] = {
      'median ms': Math.round(times[10]),
      'worst ms': Math.round(times.at(-1)),
      'dropped, of 40 moves': 40 - (await page.evaluate(() => window.heard)),
    };
    await page.close();
  }
  console.table(table);
});
