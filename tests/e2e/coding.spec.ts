import AxeBuilder from '@axe-core/playwright';
import {
  button,
  cell,
  choose,
  expect,
  expectCode,
  open,
  openFigure,
  openNamed,
  run,
  stored,
  test,
  write,
} from './notebook';

const PAGE = 'write-your-own/';
const LESSON = 'stack-backtracking/?code=typescript';

const listingOf = (figure) => figure.locator('[data-listing=typescript] code').textContent();

test.describe.configure({ timeout: 120_000 });

test('nothing of the editor or either language loads before it is used', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, PAGE);
  await page.waitForLoadState('networkidle');
  expect(fetched.filter((url) => /worker|editor|pyodide|python/.test(url))).toEqual([]);
});

test('an edited listing drives its figure, survives a reload unrun, and is restored', async ({
  page,
}) => {
  const figure = await openFigure(page, LESSON);
  const original = await listingOf(figure);
  await button(figure, 'Edit').click();
  const editor = figure.locator('[data-code-cell]');
  await expect(editor.locator('.cm-content')).toBeFocused();
  await run(
    page,
    editor,
    original.replace('const marked', 'directions.reverse(); const marked'),
    'finished',
  );
  await expect(figure).toHaveAttribute('data-moves', '22');
  await button(figure, 'Step forward').click();
  await expect(editor.locator('.lit').last()).toContainText('trace.advance');
  await choose(figure, 'Share');
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).not.toContain('reverse');

  await open(page, LESSON);
  await expect(editor).toContainText('directions.reverse()');
  await expect(figure).toHaveAttribute('data-moves', '16');
  await run(page, editor, original.replace('stack.pop();', 'while (true);'), 'gave-up');
  await expect(figure).toContainText('after 12 visits');
  await expect(editor.getByRole('log')).toContainText('Line 14. Stopped');
  await button(editor, 'Reset the code').click();
  await expect(figure).toHaveAttribute('data-moves', '16');
  await expect(editor).toContainText('stack.pop();');
  await button(editor, 'Undo the reset').click();
  await expect(editor).toContainText('while (true);');
});

test('a listing saved with the first release opens whole, and Run says how to go on', async ({
  page,
}) => {
  const code =
    'export const backtrack: Search = (maze, directions, trace) => {\n  new TrailStack(maze, directions);\n};';
  await page.addInitScript((code) => {
    if (self === top)
      localStorage['maze-notebook:code:listing/backtracking'] = JSON.stringify({
        version: 1,
        code,
      });
  }, code);
  const editor = (await openFigure(page, LESSON)).locator('[data-code-cell]');
  await expectCode(editor).toBe(code);
  await button(editor, 'Run').click();
  await expect(editor.getByRole('log')).toContainText('press Reset the code for the present one');
});

test('a greedy A* is shown with the priorities that it used', async ({ page }) => {
  const figure = await openFigure(page, 'a-star/?code=typescript');
  const original = await listingOf(figure);
  await button(figure, 'Edit').click();
  const editor = figure.locator('[data-code-cell]');
  const code = original.replace('steps + estimate(next)', 'estimate(next)');
  await run(page, editor, code, 'finished');
  await expect(figure.locator('.tally')).toContainText('11 visits');
  await expect(cell(figure, 4, 2)).toHaveAccessibleName(/ 4 \(1\)$/);
  await expect(figure.locator('.waiting li').first()).toHaveText(/^\(\d,\d\) \d$/);
});

test('a mistake is cured by editing it, and an edit of the maze does not run the code', async ({
  page,
}) => {
  const figure = await openNamed(page, 'common-mistakes/?code=typescript', 'dead-ends-kept');
  const original = await listingOf(figure);
  await button(figure, 'Edit').click();
  await run(
    page,
    figure.locator('[data-code-cell]'),
    original.replace('// Missing: ', ''),
    'finished',
  );
  await expect(figure).toContainText('Your code is right on this maze');
  await cell(figure, 0, 2).click();
  await expect(figure).toContainText('Press Run');
});

for (const language of ['Python', 'TypeScript']) {
  test(`every model solution in ${language} passes, and a fault is drawn and linked`, async ({
    page,
  }) => {
    await open(page, PAGE);
    await button(page, language).first().click();
    const figures = await page.locator('figure:has(.exercise)').all();
    let model;
    for (const figure of figures) {
      await figure.getByText('Show a model solution').click();
      model = await figure.locator('.program:visible').textContent();
      await run(page, figure.locator('[data-code-cell]'), model, 'passed');
    }
    const last = figures.at(-1).locator('[data-code-cell]');
    await run(page, last, model.replace(/ (and|&&) grid\[r\]\[c\] !==? 0/, ''), 'failed');
    await expect(last).toContainText('goes through the wall at (0,1)');
    await expect(last.locator('.report code')).toHaveText(
      language === 'Python'
        ? 'shortest_route([[1, 0, 1]], (0, 0), (0, 2))'
        : 'shortestRoute([[1, 0, 1]], [0, 0], [0, 2])',
    );
    await expect(last.locator('path.route')).toHaveCount(1);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await last.getByRole('link').click();
    await expect(
      page.getByRole('heading', { name: 'My route goes through a wall' }),
    ).toBeInViewport();
    await button(page, 'Contents').click();
    await expect(page.locator('#contents li', { hasText: 'Write your own' })).toContainText('Done');
  });
}

test('a verdict goes when its code is replaced, and a failure can be stepped through', async ({
  page,
}) => {
  await open(page, PAGE);
  const figure = page.locator('figure:has(.exercise)').last();
  const exercise = figure.locator('[data-code-cell]');
  const model = await figure.locator('.program[data-language=python]').textContent();
  await run(page, exercise, model, 'passed');
  const faulty = model.replace(' and grid[r][c] != 0', '');
  await write(page, exercise, faulty);
  await expect(exercise).not.toContainText('Passed');
  await run(page, exercise, faulty, 'failed');

  const before = await stored(page);
  await button(exercise, 'Step through this').click();
  await expect(page.locator('[data-finding=wall]')).toContainText('wall at (0,1)', {
    timeout: 40_000,
  });
  expect(await stored(page)).toEqual(before);
});
