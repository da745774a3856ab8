import { button, cell, expect, open, openFigure, resize, test } from './notebook';

const figure = (page, title) => page.locator('figure', { hasText: title });

test('two methods race under one playhead, beside a table of all of them', async ({ page }) => {
  await open(page, 'breadth-first/');
  const race = figure(page, 'Two methods, one maze');
  const lanes = race.locator('[data-solver]');
  await expect(race.locator('tbody tr')).toHaveCount(6);
  await expect(race.locator('tbody tr').nth(1).locator('th, td')).toHaveText([
    'Backtracking',
    '16',
    '25',
    '17',
  ]);

  await race.getByRole('slider').fill('12');
  await expect(race.locator('.tally')).toHaveText(['12 visits', '12 visits']);
  await race.getByRole('slider').press('End');
  await expect(race.locator('.tally')).toContainText(['16 moves', '14 moves']);

  await race.getByRole('combobox', { name: 'First method' }).pressSequentially('A*');
  await expect(lanes.first()).toHaveAttribute('data-solver', 'a-star');
  await cell(lanes.last(), 7, 5).press('Space');
  await expect(lanes.first()).toHaveAttribute('data-moves', '18');
  await expect(race.locator('tbody tr').nth(1)).toContainText('20');
});

test('choosing a cell of the detour map moves the exit, by mouse or keyboard', async ({ page }) => {
  await open(page, 'breadth-first/');
  const map = figure(page, 'The detour map');
  await expect(map).toContainText('shortest for 9 of the 44');
  await cell(map, 5, 5).click();
  await expect(map).toContainText('backtracking takes 26 moves and the shortest route 10');
  await expect(page.locator('[data-solver]').first()).toHaveAttribute('data-moves', '10');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(cell(map, 6, 5)).toHaveAttribute('data-kind', 'exit');
});

test('A* shows cost and estimate in its cells', async ({ page }) => {
  const search = await openFigure(page, 'a-star/');
  await button(search, 'Step forward').click();
  await expect(cell(search, 4, 1)).toHaveAccessibleName(/5 0\+5$/);
  await expect(figure(page, 'An open room').locator('.tally')).toContainText([
    '100 visits',
    '19 visits',
  ]);
});

test('all routes are paged through, and a count past the budget says "at least"', async ({
  page,
}) => {
  await open(page, 'all-routes/');
  const [routes, room] = await page.locator('[data-solver=all-routes]').all();
  for (const run of [routes, room]) await run.getByRole('slider').press('End');
  await expect(routes.locator('.tally')).toContainText('4 routes');
  const first = await routes.locator('path.route').getAttribute('d');
  await button(routes, 'Next route').click();
  await expect(routes.locator('.narration')).toContainText('route number 2,');
  await expect(routes.locator('path.route')).not.toHaveAttribute('d', first);
  await routes.getByRole('spinbutton', { name: 'Route' }).fill('4');
  await page.keyboard.press('Enter');
  await expect(button(routes, 'Next route')).toBeDisabled();

  await expect(room.locator('.tally')).toContainText('8,512 routes');
  await resize(room, 6, 6);
  await expect(room.locator('.tally')).toContainText(/Gave up at least [\d,]+ routes/);
});

test('a mistake is found from its symptom, and really runs', async ({ page }) => {
  await open(page, 'common-mistakes/');
  await expect(page.locator('.symptom > figure .verdict.bad')).toHaveCount(17);
  await page.getByRole('heading', { name: 'It is right, but very slow' }).click();
  const slow = page.locator('[data-solver=late-marks]');
  await expect(slow).toBeInViewport();
  await expect(page.locator('#late-marks astro-island[ssr]')).toHaveCount(0);
  await resize(slow, 10, 10);
  await expect(slow).toContainText('It makes 136,136 visits in a maze of 100 open cells');
});
