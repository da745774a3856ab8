import { expected } from '../support/mazes';
import { button, cell, choose, expect, more, openFigure, resize, test } from './notebook';

/** An entry of the stack, less the directions that are crossed off. */
const uncrossed = (entry) =>
  entry.textContent.replace(` ${entry.querySelector('s')?.textContent}`, ' ').trim();

test('grid, stack, lit line and narration stay in step', async ({ page }) => {
  const figure = await openFigure(page, 'stack-backtracking/?code=typescript');
  const shows = async (sentence, line, top, depth) => {
    await expect(figure.locator('.narration')).toContainText(sentence);
    await expect(figure.locator('.line[aria-current]')).toContainText(line);
    await expect.poll(() => figure.locator('.stack li').first().evaluate(uncrossed)).toBe(top);
    await expect(figure.locator('.stack li')).toHaveCount(depth);
  };
  await button(figure, 'Next turning point').click();
  await shows('(1,4) has nothing left to try', 'trace.retreat', '(1,5) N', 11);
  await expect(cell(figure, 1, 4)).toHaveAccessibleName('Row 1, column 4: open, abandoned');
  await button(figure, 'Step back').click();
  await shows('From (1,4), north is a wall.', '!maze.isOpen(next)', '(1,4)', 12);
  await expect(cell(figure, 0, 4)).toHaveAccessibleName('Row 0, column 4: wall, being tried');
  for (let back = 0; back < 4; back++) await button(figure, 'Step back').click();
  await shows('Go west to (1,4)', 'trace.advance', '(1,4) E S W N', 12);
  await figure.getByRole('slider').fill('2');
  await shows('Go east to (1,2)', 'trace.advance', '(1,2) E S W N', 2);
  await button(figure, 'Step forward').click();
  await shows('From (1,2), east is a wall.', '!maze.isOpen(next)', '(1,2) S W N', 2);
  await button(figure, 'Step forward').click();
  await expect(cell(figure, 2, 2)).toHaveAccessibleName(/current cell/);
  await expect(figure).toHaveAttribute('data-moves', '16');
});

test('play runs to the end, pause holds, and an edit cancels playback', async ({ page }) => {
  await page.clock.install();
  const figure = await openFigure(page, 'stack-backtracking/');
  const slider = figure.getByRole('slider');
  const setSpeed = async (speed) =>
    (await more(figure)).getByRole('combobox', { name: 'Speed' }).selectOption(speed);
  await button(figure, 'Play').click();
  await page.clock.runFor(1000);
  await button(figure, 'Pause').click();
  const paused = await slider.inputValue();
  expect(Number(paused)).toBeGreaterThan(0);
  await page.clock.runFor(1000);
  await expect(slider).toHaveValue(paused);

  await setSpeed('100');
  await button(figure, 'Play').click();
  await page.clock.runFor(2000);
  await expect(figure.locator('.narration')).toHaveText('Reached the exit in 16 moves.');

  await setSpeed('1');
  await button(figure, 'Play').click();
  await cell(figure, 7, 5).click();
  await page.clock.runFor(2000);
  await expect(button(figure, 'Play')).toBeVisible();
  await expect(figure.locator('.narration')).toHaveText('Reached the exit in 20 moves.');
});

test('the walkers loop and get stuck, and say so', async ({ page }) => {
  const forgetful = await openFigure(page, 'erase-the-way-back/');
  await forgetful.getByRole('slider').press('End');
  await expect(forgetful).toContainText('bounce between (3,3) and (3,4) for ever');
  const erasing = page.locator('[data-solver=erasing]').first();
  await erasing.getByRole('slider').press('End');
  await expect(erasing).toHaveAttribute('data-outcome', 'stuck');
  await expect(cell(erasing, 3, 3)).toHaveAccessibleName(/erased, -8$/);
  await choose(erasing, 'Numbers');
  await expect(cell(erasing, 3, 3)).toHaveAccessibleName(/erased$/);
});

test('the direction order changes the route of its own figure only', async ({ page }) => {
  const figure = await openFigure(page, 'stack-backtracking/', 1);
  await button(figure, 'SEWN 14').click();
  await expect(figure).toHaveAttribute('data-moves', '14');
  await button(figure, 'NEWS 26').click();
  await expect(figure).toHaveAttribute('data-moves', '26');
  await expect(page.locator('[data-solver]').first()).toHaveAttribute('data-moves', '16');
});

test('restoring marks explodes in a sealed room, then gives up and says why', async ({ page }) => {
  const figure = await openFigure(page, 'stack-backtracking/', 3);
  await expect(figure.locator('.tally')).toHaveText('No route 25 visits');
  await figure.getByRole('checkbox').check();
  await expect(figure.locator('.tally')).toHaveText('No route 153,745 visits');
  await resize(figure, 8, 5);
  await expect(figure).toHaveAttribute('data-outcome', 'gave-up');
  await expect(figure.locator('.narration')).toContainText('limit of 200,000 visits');
});

test('step counts make the expected calls and show the call stack', async ({ page }) => {
  const figure = await openFigure(page, 'step-counts/?code=typescript');
  const calls = await figure.evaluate(async (root) => {
    const timeline = root.querySelector('[type=range]');
    const made = [];
    for (let step = 1, depth = 0; step <= timeline.max; step++) {
      timeline.value = step;
      timeline.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
      const waiting = root.querySelectorAll('.calls li:not(.aside)');
      if (waiting.length > depth) made.push(waiting[0].textContent.trim());
      depth = waiting.length;
    }
    return made;
  });
  expect(calls).toEqual(
    expected.sixByFive.callsAsPaddedRowColumnSteps.map((call) => `search(${call.join(', ')})`),
  );
  await expect(cell(figure, 0, 4)).toHaveAccessibleName(/^Row 1, column 5: exit.*12$/);
  await button(figure, 'Go to the start').click();
  await button(figure, 'Next turning point').click();
  await expect(figure.locator('.calls li').first()).toHaveText('search(2, 5, 11)');
  await expect(figure.locator('.line[aria-current]')).toContainText('trace.write');
});

test('step counts finish an open room of 50 by 50', async ({ page }) => {
  const figure = await openFigure(page, 'step-counts/', 5);
  await resize(figure, 50, 50);
  await expect(figure).toHaveAttribute('data-outcome', 'found');
  await expect(figure).toHaveAttribute('data-moves', '98');
});

test('a walled-in exit is no route, not a count of 0', async ({ page }) => {
  const figure = await openFigure(page, 'step-counts/');
  await cell(figure, 2, 2).click();
  await expect(figure).toHaveAttribute('data-outcome', 'no-route');
  await expect(figure).toHaveAttribute('data-moves', '');
  await expect(figure.locator('.narration')).toContainText('No route');
});
