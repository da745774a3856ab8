import {
  button,
  cell,
  drawn,
  expect,
  expectCode,
  open,
  openFigure,
  openHost,
  snippetOf,
  stored,
  test,
  write,
} from './notebook';

const LESSON = 'stack-backtracking/';
const TEACHERS = 'print("</iframe> & the teacher’s program")';

const visible = (frame) => frame.locator('figure:visible');

test('an embed has its own maze, restores the teacher’s, and leaves its host where it is', async ({
  page,
}) => {
  const figure = await openFigure(page, LESSON);
  await cell(figure, 7, 5).click();
  const [teachers, snippet] = [await drawn(figure), await snippetOf(page, figure)];
  await cell(figure, 1, 2).click();
  const saved = await stored(page);

  const [first, second] = (await openHost(page, snippet, snippet)).map(visible);
  await expect.poll(() => drawn(second)).toEqual(teachers);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await cell(first, 3, 2).click();
  await expect(cell(first, 3, 2)).toHaveAttribute('data-kind', 'wall');
  expect(await stored(page)).toEqual(saved);
  expect(await drawn(second)).toEqual(teachers);
  await button(first, 'Restore the example').click();
  await expect.poll(() => drawn(first)).toEqual(teachers);
  expect(snippet).toContain('?embed=backtracking&amp;code=python#');
});

for (const [tab, shown] of [
  ['Walk it', '.walk'],
  ['Export', '.export'],
]) {
  test(`a snippet from ${tab} has the teacher’s maze, on that tab`, async ({ page }) => {
    await open(page, 'playground/');
    await page.getByRole('textbox').fill('S.#\n..E');
    await expect(page.locator('[data-solver]')).toHaveAttribute('data-moves', '3');
    await button(page, tab).click();
    const snippet = await snippetOf(page, page.locator(shown));
    await page.evaluate(() => localStorage.clear());

    const [frame] = await openHost(page, snippet);
    await expect(frame.locator(shown)).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await button(frame, 'Solve').click();
    await expect.poll(() => drawn(visible(frame))).toEqual(['S.#', '..E']);
  });
}

test('a snippet has the teacher’s program and input, which a reader can take to keep', async ({
  page,
  context,
}) => {
  await open(page, 'write-your-own/');
  const script = (page) => page.locator('[data-code-cell=python-script]');
  await write(page, script(page), TEACHERS);
  await page.getByLabel('Standard input', { exact: true }).fill('7');
  const snippet = await snippetOf(page, script(page));
  await write(page, script(page), 'mine = "the reader’s own"');
  const saved = await stored(page);

  const [frame] = await openHost(page, snippet);
  await expectCode(script(frame)).toBe(TEACHERS);
  await expect(frame.getByLabel('Standard input', { exact: true })).toHaveValue('7');
  await expect(script(frame)).toHaveAttribute('data-outcome', 'idle');
  await write(page, script(frame), 'print(input() * 2)');
  await button(script(frame), 'Run').click();
  await expect(script(frame).getByRole('log')).toHaveText('77', { timeout: 40_000 });
  await button(script(frame), 'Reset the code').click();
  await expectCode(script(frame)).toBe(TEACHERS);
  await button(script(frame), 'Undo the reset').click();

  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    frame.getByRole('link', { name: 'Open in the notebook' }).click(),
  ]);
  await expectCode(script(tab)).toBe('print(input() * 2)');
  expect(await stored(page)).toEqual(saved);
  await button(tab, 'Keep it').click();
  await tab.reload();
  await expectCode(script(tab)).toBe('print(input() * 2)');
  await button(script(tab), 'Earlier version').click();
  await expectCode(script(tab)).toBe('mine = "the reader’s own"');
});

test('a snippet has an edited listing, and an exercise’s language and code', async ({ page }) => {
  const figure = await openFigure(page, `${LESSON}?code=typescript`);
  await button(figure, 'Edit').click();
  await write(page, figure, '// find the slip');
  const listing = await snippetOf(page, figure);
  await open(page, 'write-your-own/');
  await button(page, 'TypeScript').first().click();
  const exercise = page.locator('[data-code-cell]').first();
  await write(page, exercise, '// begin here');
  const snippet = await snippetOf(page, exercise);
  expect(snippet).toContain('text.neighbours%2Fpython=');
  await page.evaluate(() => localStorage.clear());
  const frames = await openHost(page, listing, snippet);
  await expect(visible(frames[0]).locator('.cm-content')).toHaveText('// find the slip');
  await expectCode(visible(frames[1]).locator('[data-code-cell=typescript]')).toBe('// begin here');
});

test('an embed of a figure that is gone, with no maze to show, says so', async ({ page }) => {
  await open(page, 'a-star/?embed=no-more');
  await expect(page.getByRole('alert')).toContainText('no longer in the notebook');
});
