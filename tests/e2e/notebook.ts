import { test as base, expect } from '@playwright/test';
import { globSync } from 'node:fs';
import { basename } from 'node:path';

export { expect };

export const PAGES = globSync('content/en/*.mdx')
  .map((path) => basename(path, '.mdx'))
  .map((slug) => (slug === 'index' ? './' : `${slug}/`));

/** Every test also fails on a console error, a failed request or a request to another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const { hostname, protocol } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== 'localhost') faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page, path) {
  await page.goto(path);
  await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
}

/** Opens a page and gives one of its solver figures, scrolled into view. */
export async function openFigure(page, path, index = 0) {
  await open(page, path);
  const figure = page.locator('[data-solver]').nth(index);
  await figure
    .getByRole('grid')
    .first()
    .evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
  return figure;
}

export const cell = (figure, row, col) => figure.locator(`[data-row="${row}"][data-col="${col}"]`);

export const button = (figure, name) => figure.getByRole('button', { name, exact: true });

/** Opens a figure's menu, if it has one and that is shut, and gives the figure. */
export async function more(figure) {
  const opener = figure.getByRole('button', { name: /^(More|更多)$/, expanded: false });
  if (await opener.count()) await opener.first().click();
  return figure;
}

/** Presses a button that may be in a figure's menu. */
export const choose = async (figure, name) => button(await more(figure), name).click();

/** Opens a page and gives the figure with this name, unfolded and scrolled into view. */
export async function openNamed(page, path, name) {
  await open(page, path);
  const figure = page.locator(`[data-figure="${name}"]`);
  await figure.evaluate((element) => {
    element.closest('details')?.setAttribute('open', '');
    element.scrollIntoView();
  });
  await expect(figure.locator('astro-island[ssr]')).toHaveCount(0);
  return figure;
}

export async function centre(figure, row, col) {
  const { x, y, width, height } = await cell(figure, row, col).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function hover(page, figure, row, col) {
  const { x, y } = await centre(figure, row, col);
  await page.mouse.move(x, y, { steps: 4 });
}

/** The maze that a figure shows, as rows of # . S E. */
export function drawn(figure) {
  const symbols = { wall: '#', open: '.', entrance: 'S', exit: 'E' };
  return figure
    .getByRole('row')
    .evaluateAll(
      (rows, symbols) =>
        rows.map((row) => [...row.children].map((cell) => symbols[cell.dataset.kind]).join('')),
      symbols,
    );
}

export async function resize(figure, rows, cols) {
  await more(figure);
  for (const [name, value] of [
    ['Rows', rows],
    ['Columns', cols],
  ]) {
    const box = figure.getByRole('spinbutton', { name });
    await box.fill(String(value));
    await box.press('Enter');
  }
}

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

export async function linkOf(page, figure) {
  await choose(figure, 'Share');
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return address;
}

export async function snippetOf(page, figure) {
  await choose(figure.locator('xpath=ancestor-or-self::figure'), 'Teach');
  const snippet = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  return snippet;
}

/** Opens a page of the notebook's own origin that holds only these frames, far down. */
export async function openHost(page, ...snippets) {
  const body = `<div style="height: 2000px"></div>${snippets.join('')}`;
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/host');
  const frames = snippets.map((_, index) => page.frameLocator('iframe').nth(index));
  for (const frame of frames) {
    await expect(frame.locator('figure:visible')).toHaveCount(1);
    await expect(frame.locator('astro-island[ssr][client=load]')).toHaveCount(0);
  }
  return frames;
}

/** All that the browser has stored for the site. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Types over all the code in a cell. */
export async function write(page, codeCell, code) {
  await codeCell.locator('.code-box').getByRole('textbox').click();
  await expect(codeCell.locator('.cm-content')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

export async function run(page, codeCell, code, outcome) {
  await write(page, codeCell, code);
  await button(codeCell, 'Run').click();
  await expect(codeCell).toHaveAttribute('data-outcome', outcome, { timeout: 40_000 });
}

/** Waits for a cell to hold some code, whether it is still a plain box or already an editor. */
export const expectCode = (codeCell) =>
  expect.poll(() =>
    codeCell
      .locator('.code-box')
      .getByRole('textbox')
      .evaluate((box) => box.value ?? box.innerText),
  );

export const CHINESE_PAGES = PAGES.map((path) => `zh-cn/${path.replace('./', '')}`);
