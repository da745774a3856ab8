// With no service worker, as on plain HTTP. Not the shared `test`: a missing file is a console error.
import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { button, cell, choose, open, openFigure } from './notebook';

const LESSON = 'stack-backtracking/';

/** After a deployment, no script that the open page knows by name is there any more. */
async function deploy(page) {
  await page.waitForLoadState('networkidle');
  await page.route('**/_astro/*.js', (route) => route.fulfill({ status: 404 }));
}

for (const [what, path, use] of [
  ['Share', LESSON, (page) => choose(page.locator('figure').first(), 'Share')],
  ['Edit', `${LESSON}?code=typescript`, (page) => button(page, 'Edit').first().click()],
  ['a task', LESSON, (page) => page.locator('.start > summary').first().click()],
  ['Generate', 'playground/', (page) => button(page, 'Generate').click()],
]) {
  test(`after a deployment, ${what} offers a reload that keeps the reader’s work`, async ({
    page,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const figure = await openFigure(page, path);
    await cell(figure, 7, 5).click();
    await deploy(page);
    await use(page);
    await expect(page.locator('.update')).toContainText('Reloading keeps your work');
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await expect(cell(figure, 7, 5)).toHaveAttribute('data-kind', 'wall');
    expect(errors).toEqual([]);
  });
}

test('after a deployment, Run offers a reload, which does not claim to keep unsaved work', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await open(page, 'write-your-own/');
  await deploy(page);
  const script = page.locator('[data-code-cell=python-script]');
  await button(script, 'Run').click();
  await expect(page.locator('.update')).toContainText('keeps your work');
  await script.getByRole('textbox').first().fill('print(1)');
  await expect(page.locator('.update')).toContainText('would lose your latest work');
  await Promise.all([
    page.waitForEvent('download'),
    button(page.locator('.update'), 'Save to a file').click(),
  ]);
});

test('a search whose index cannot be fetched says so', async ({ page, context }) => {
  await context.route('**/*.pf_index', (route) => route.abort());
  await open(page, LESSON);
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('stack');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('could not be loaded');
  await context.unrouteAll();
  await page.getByRole('searchbox').fill('zzzzqq');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Results:');
});

test('the site tells GitHub Pages not to drop its folder of scripts', () => {
  expect(existsSync('.sites/root/.nojekyll')).toBe(true);
});
