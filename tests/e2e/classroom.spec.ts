import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { button, cell, choose, drawn, expect, open, openFigure, test } from './notebook';

const NESTED = 'http://localhost:4572/school/maze/';

async function teach(page, figure) {
  await choose(page.locator('figure').filter({ has: figure }).first(), 'Teach');
  return page.getByRole('dialog');
}

test('the language switch keeps the page and the reader’s work', async ({ page }) => {
  const figure = await openFigure(page, `${NESTED}stack-backtracking/`);
  await cell(figure, 7, 5).click();
  await expect(page.locator('link[hreflang=zh-CN]')).toHaveAttribute(
    'href',
    `${NESTED}zh-cn/stack-backtracking/`,
  );
  expect(await page.content()).not.toContain('播放');
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(`${NESTED}zh-cn/stack-backtracking/`);
  await expect(figure.locator('.narration')).toContainText('20 步');
  await expect(figure.locator('.line[aria-current]')).toContainText('找到了');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(figure.locator('.narration')).toContainText('20 moves');
});

for (const [path, key, query, address] of [
  ['a-star/', '/', 'plates', /maze\/stack-backtracking\/#/],
  ['zh-cn/', 'Control+k', '估计值', /maze\/zh-cn\/a-star\/#/],
]) {
  test(`${key} on ${path} searches its own language for ${query}`, async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await open(page, NESTED + path);
    expect(fetched.join()).not.toContain('pagefind');
    await page.keyboard.press(key);
    await page.getByRole('searchbox').fill(query);
    await expect(page.getByRole('dialog').getByRole('link').first()).toHaveAttribute(
      'href',
      address,
    );
    const listed = await page.getByRole('dialog').getByRole('link').count();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
      new RegExp(`\\b${listed}\\b`),
    );
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(address);
  });
}

test('an embed shows one figure, with its maze and options, on another origin', async ({
  page,
}) => {
  const figure = await openFigure(page, `${NESTED}stack-backtracking/`, 1);
  await cell(figure, 1, 5).click();
  await button(figure, 'SEWN 14').click();
  const maze = await drawn(figure);
  const snippet = await (
    await teach(page, page.locator('.orders'))
  )
    .getByRole('textbox')
    .inputValue();
  await button(page.getByRole('dialog'), 'Close').click();
  await button(figure, 'Restore the example').click();

  await page.goto('404.html');
  await page.evaluate((snippet) => (document.body.innerHTML = snippet), snippet);
  const frame = page.frameLocator('iframe');
  const embedded = frame.locator('[data-solver]:visible');
  await expect(embedded).toHaveCount(1);
  await expect(embedded).toHaveAttribute('data-moves', '14');
  expect(await drawn(embedded)).toEqual(maze);
  await expect(frame.getByRole('heading')).toHaveCount(0);
  await cell(embedded, 7, 5).click();
  await expect(embedded).toHaveAttribute('data-moves', '18');
});

test('full screen is driven by arrows and a clicker', async ({ page }) => {
  const figure = await openFigure(page, 'stack-backtracking/');
  await button(await teach(page, page.locator('.stack')), 'Full screen').click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  for (const key of ['ArrowRight', 'PageDown', 'PageDown', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(figure.locator('.narration')).toHaveText('Go east to (1,2) and push it.');
  await expect(figure).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.locator('.presenting')).toHaveCount(0);
});

test('a frame is saved as SVG and as PNG', async ({ page }) => {
  const figure = await openFigure(page, 'step-counts/');
  await figure.getByRole('slider').press('End');
  const menu = await teach(page, page.locator('.calls'));
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(menu, name).click(),
    ]);
    return readFileSync(await download.path());
  };
  const svg = String(await saved('Save as SVG'));
  expect(svg).toMatch(/class="wall tile"[^>]*fill="rgb\(57, 70, 92\)"/);
  expect(svg).toContain('>12</text>');
  const png = await saved('Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(20)]).toEqual(['PNG', 1260]);
});

test('a worksheet prints as one page of questions and one of answers', async ({ page }) => {
  await openFigure(page, 'stack-backtracking/');
  await page.evaluate(() => (window.print = () => {}));
  async function print() {
    await page.emulateMedia({ media: 'screen' });
    await button(await teach(page, page.locator('.stack')), 'Print a worksheet').click();
    await page.emulateMedia({ media: 'print' });
  }
  await print();
  const [questions, answers] = await page.locator('.worksheet section').all();
  await expect(page.locator('main')).toBeHidden();
  await expect(questions).not.toContainText('(1,4)');
  await expect(answers.locator('tr').nth(13).locator('td')).toHaveText([
    '13',
    'pop',
    '(1,4)',
    '11',
  ]);
  await expect(answers).toContainText('backtracking: 16. Moves by a shortest route: 14.');
  for (const format of ['A4', 'Letter']) {
    await print();
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(
      2,
    );
  }
});
