import AxeBuilder from '@axe-core/playwright';
import { writeLink } from '../../src/state/links';
import { mazeOf } from '../support/mazes';
import {
  button,
  cell,
  choose,
  drawn,
  expect,
  open,
  openFigure,
  stored,
  test,
  write,
} from './notebook';

const LESSON = 'stack-backtracking/';
const A = ['S.#', '..E'];
const B = ['S..', '.#.', '..E'];
// Version 1, as links that are already out in the world are.
const TO_A =
  '#v=1&maze=2.3.0.5.7&figure=stack-backtracking%3Abacktracking&method=backtracking&check=htjp';
const TO_B =
  '#v=1&maze=3.3.0.8.vH&figure=stack-backtracking%3Abacktracking&method=backtracking&check=7kda';
const TO_A_IN_PLAYGROUND = '#v=1&maze=2.3.0.5.7&method=backtracking&check=ud24';

const linkTo = (figure, rows, setup) => writeLink({ figure, maze: mazeOf(rows.join(' ')), setup });

/** As a link in a chat does when the notebook is open in that tab. */
const follow = (page, fragment) =>
  page.evaluate((fragment) => (location.hash = fragment), fragment);

const shows = (figure, rows) => expect.poll(() => drawn(figure)).toEqual(rows);

test.describe('with a maze of the reader’s own saved', () => {
  let figure, own, saved;
  test.beforeEach(async ({ page }) => {
    figure = await openFigure(page, LESSON);
    await cell(figure, 7, 5).click();
    [own, saved] = [await drawn(figure), await stored(page)];
  });

  test('two links, edits and Undo change nothing that is saved', async ({ page }) => {
    await follow(page, TO_A);
    await shows(figure, A);
    await follow(page, TO_B);
    await shows(figure, B);
    await cell(figure, 0, 1).click();
    await button(figure, 'Restore the example').click();
    await shows(figure, B);
    for (let steps = 9; steps > 0; steps--) await button(figure, 'Undo').dispatchEvent('click');
    await shows(figure, B);
    await button(page, 'Back to my own').click();
    await shows(figure, own);
    expect(await stored(page)).toEqual(saved);
  });

  test('Back leaves a link, and Forward and a reload keep the edits made to it', async ({
    page,
  }) => {
    await follow(page, TO_B);
    await shows(figure, B);
    await cell(figure, 0, 1).click();
    await page.goBack();
    await shows(figure, own);
    await expect(page.locator('.link-message')).toHaveCount(0);
    await page.goForward();
    await shows(figure, B.with(0, 'S#.'));
    await page.reload();
    await shows(figure, B.with(0, 'S#.'));
    await page.getByRole('link', { name: '中文' }).click();
    await expect(page.locator('.link-message')).toContainText('来自链接');
    await shows(figure, B.with(0, 'S#.'));
    expect(await stored(page)).toEqual(saved);
  });

  test('a section in the contents does not end the visit', async ({ page }) => {
    await follow(page, TO_A);
    await shows(figure, A);
    await button(page, 'Contents').click();
    await page.locator('#contents').getByRole('link', { name: 'Recap' }).click();
    await expect(page.getByRole('heading', { name: 'Recap' })).toBeInViewport();
    await shows(figure, A);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('a link that is kept is saved, and that can be undone after a reload', async ({ page }) => {
    await follow(page, TO_A);
    await button(page, 'Keep it').click();
    expect(page.url()).not.toContain('#');
    await page.reload();
    await shows(figure, A);
    await button(figure, 'Undo').click();
    await shows(figure, own);
  });

  test('a link shows the original listing, with its line lit, and leaves their code be', async ({
    page,
  }) => {
    await figure.getByRole('combobox', { name: 'Programming language' }).selectOption('typescript');
    await button(figure, 'Edit').click();
    await write(page, figure, '// mine');
    await page.goto('about:blank');
    await open(page, LESSON + TO_A);
    await shows(figure, A);
    await expect(figure.locator('.line[aria-current]')).toContainText('found');
    await button(page, 'Back to my own').click();
    await expect(figure).toContainText('// mine');
  });
});

test('a playground link means the same to everyone, and leaves their settings alone', async ({
  page,
}) => {
  await open(page, 'playground/');
  const route = page.getByRole('group', { name: 'Route' });
  await page.getByRole('combobox', { name: 'Method' }).selectOption('a-star');
  await button(page, '1').click();
  await page.getByRole('combobox', { name: 'Write the route as' }).selectOption('compass');
  const [own, saved] = [await route.textContent(), await stored(page)];

  await follow(page, TO_A_IN_PLAYGROUND);
  await expect(route).toHaveText('(0,0) (0,1) (1,1) (1,2)');
  await button(page, 'Swap east and south').click();
  await expect(route).toHaveText('(0,0) (1,0) (1,1) (1,2)');
  expect(await stored(page)).toEqual(saved);
  await button(page, 'Back to my own').click();
  await expect(route).toHaveText(own);
});

test.describe('a link whose figure has left its page', () => {
  const shown = (page) => page.locator('[data-solver]').first();

  test('follows it to the page that it is now on', async ({ page }) => {
    await page.goto(
      `zh-cn/a-star/${linkTo('every-order', B, { method: 'backtracking', step: 2 })}`,
    );
    await page.waitForURL(/zh-cn\/stack-backtracking\/#/);
    const figure = page.locator('[data-figure=every-order]');
    await shows(figure, B);
    await expect(figure.getByRole('slider')).toHaveValue('2');
    await expect(figure).toBeInViewport();
  });

  for (const [what, path, figure] of [
    ['is gone', 'a-star/', 'no-more'],
    ['is gone, in an embed', 'a-star/?embed=no-more', 'no-more'],
    ['now runs another method', 'a-star/', 'a-star'],
    ['is gone with its page', '404.html', 'no-more'],
  ]) {
    test(`and ${what} opens on the same maze, method and moment`, async ({ page }) => {
      const setup = { method: 'recursive-backtracking', directions: ['south', 'east'], step: 2 };
      await open(page, path + linkTo(figure, B, setup));
      await expect(shown(page)).toHaveAttribute('data-solver', 'recursive-backtracking');
      await expect(shown(page).locator('.narration')).toHaveText(
        'Call explore on (1,0), to the south.',
      );
      await expect(shown(page)).toBeInViewport();
      await shows(shown(page), B);
    });
  }

  test('and was a race opens as that race', async ({ page }) => {
    await open(
      page,
      `teachers/${linkTo('no-more', B, { method: 'a-star', rival: 'erasing', step: 2 })}`,
    );
    await expect(page.locator('.tally')).toHaveText(['2 visits', '2 visits']);
    await expect(page.locator('.lane').last()).toHaveAttribute('data-solver', 'erasing');
  });
});

for (const path of [LESSON, 'playground/']) {
  test(`a question shared from ${path} shows nothing of its answer until asked`, async ({
    page,
  }) => {
    const figure = await openFigure(page, path);
    await cell(figure, 7, 5).click();
    const [maze, moves] = [await drawn(figure), await figure.getAttribute('data-moves')];
    await button(figure, 'Go to the start').click();
    await choose(figure, 'Share');
    await page.getByLabel('Hide the answer').check();
    const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();

    // Not even before its script has arrived.
    const held = Promise.withResolvers();
    await page.goto('about:blank');
    await page.route('**/*.js', (route) => held.promise.then(() => route.continue()));
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.getByRole('contentinfo')).toBeVisible();
    await expect(page.locator('path.route:visible')).toHaveCount(0);
    held.resolve();

    await shows(page.locator('[data-solver]:visible'), maze);
    await expect(page.locator('path.route:visible, [role=slider]:visible')).toHaveCount(0);
    expect(await page.locator('main').innerText()).not.toContain(moves);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.getByRole('link', { name: 'Skip to the text' }).press('Enter');
    await button(page, 'Show the answer').click();
    await expect(figure.locator('.tally')).toContainText(`${moves} moves`);
  });
}
