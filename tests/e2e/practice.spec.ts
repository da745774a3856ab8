import { expected } from '../support/mazes';
import { button, cell, expect, open, test } from './notebook';

async function start(page, path, kind) {
  await open(page, path);
  const task = page.locator(`[data-task=${kind}]`);
  await task.locator('summary').first().press('Enter');
  await task.getByRole('grid').scrollIntoViewIfNeeded();
  await expect(task.locator('astro-island[ssr]')).toHaveCount(0);
  return task;
}

test('a wrong pick is explained, and a run predicted to its end is kept as progress', async ({
  page,
}) => {
  const task = await start(page, 'erase-the-way-back/', 'predict');
  await cell(task, 2, 1).click();
  await expect(task).toContainText('south is open, but east comes first');
  for (const [row, col] of expected.tenByTen.walkWithErasingUntilStuck.slice(1)) {
    await cell(task, row, col).click();
  }
  await expect(task).toContainText('Passed');

  await open(page, './');
  await expect(page.locator('.lesson-path')).toContainText('1 of 2 tasks');
  await button(page, 'Contents').click();
  await expect(page.locator('#contents li', { hasText: 'Erase' })).toContainText('1 of 2 tasks');
  await expect(button(page, 'Clear my progress')).toBeEnabled();
  await button(page, 'Clear my progress').click();
  await expect(page.locator('body')).not.toContainText('1 of 2 tasks');
});

test('cells and counts are predicted by keyboard, and answers shown do not score', async ({
  page,
}) => {
  const task = await start(page, 'step-counts/', 'predict');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(task).toContainText('Right. Go east and write 1 in (1,2)');
  for (let shown = 0; shown < 14; shown++) await button(task, 'Show me').press('Enter');
  await expect(task.getByRole('spinbutton', { name: 'Count' })).toBeFocused();
  await page.keyboard.type('13\n');
  await expect(task).toContainText('only to write less than the 13');
  await task.getByRole('spinbutton', { name: 'Count' }).fill('11');
  await page.keyboard.press('Enter');
  await expect(task).toContainText('2 of 28 right');
  await expect(task.locator('[role=gridcell]:focus')).toHaveCount(1);
});

test('prediction works on a maze that the reader draws', async ({ page }) => {
  const task = await start(page, 'stack-backtracking/', 'predict');
  await button(task, 'Edit the maze').click();
  await cell(task, 1, 2).click();
  await button(task, 'Edit the maze').click();
  await cell(task, 1, 2).click();
  await expect(task).toContainText('From (1,1), east is a wall');
  await cell(task, 2, 1).click();
  await expect(task).toContainText('1 of 20 right');
});

test('a counterexample is built by keyboard, with fixed ends and a route kept', async ({
  page,
}) => {
  const task = await start(page, 'erase-the-way-back/', 'challenge');
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await expect(task).toContainText('Not yet');
  await press('Tab ArrowRight e Space ArrowDown ArrowLeft Space');
  await expect(cell(task, 4, 4)).toHaveAttribute('data-kind', 'exit');
  await expect(task).toContainText('must keep one');
  await press('Control+z Control+z End Space');
  await expect(task).toContainText('Solved. The walker is stuck');
  await button(page, 'Contents').click();
  await expect(page.locator('#contents')).toContainText('1 of 2 tasks');
});

test('the ends of a challenge cannot be dragged', async ({ page }) => {
  const task = await start(page, 'a-star/', 'challenge');
  await cell(task, 4, 5).dragTo(cell(task, 4, 3));
  await expect(cell(task, 4, 5)).toHaveAttribute('data-kind', 'exit');
  await expect(task.getByRole('spinbutton')).toHaveCount(0);
});

test('after its last question, a quiz shows the finished run', async ({ page }) => {
  const task = await start(page, 'stack-backtracking/', 'predict');
  while (await button(task, 'Show me').isEnabled()) await button(task, 'Show me').click();
  await expect(task.locator('.stack li').first()).toContainText('(8,8)');
  await expect(task.locator('.board path.route')).toBeVisible();
});

test('on a phone, a question, its maze and its answer are in view together', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const task = await start(page, 'stack-backtracking/', 'predict');
  await cell(task, 2, 1).click();
  await task.locator('.narration').evaluate((prompt) => prompt.scrollIntoView());
  for (const part of ['.narration', '.board', '.feedback'])
    await expect(task.locator(part)).toBeInViewport({ ratio: 0.99 });
});
