import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { MISTAKES } from '../../src/core/mistakes';
import { cured } from '../../src/listings/cures';
import {
  button,
  expect,
  linkOf,
  open,
  openHost,
  openNamed,
  resize,
  run,
  snippetOf,
  test,
  write,
} from './notebook';

const PAGE = 'common-mistakes/';
const sourceOf = (name) =>
  readFileSync(`src/core/mistakes/${name}.ts`, 'utf8').replace(/^import [^;]*;\s*/gm, '');
const verdict = (figure) => figure.locator('.cure .verdict');

async function edit(page, name, code) {
  const figure = await openNamed(page, `${PAGE}?code=typescript`, name);
  await button(figure, 'Edit').click();
  await run(page, figure.locator('[data-code-cell]'), code, 'finished');
  return figure;
}

for (const name of Object.keys(MISTAKES)) {
  test(`${name} is wrong, and right with its cure, whether that is ticked or typed`, async ({
    page,
  }) => {
    const figure = await openNamed(page, `${PAGE}?code=c`, name);
    await expect(verdict(figure)).toHaveClass(/bad/);
    await expect(figure.locator('[data-listing=c] ins')).toBeInViewport();
    await figure.getByRole('checkbox', { name: 'Apply the cure' }).check();
    await expect(verdict(figure)).toHaveText(/^Right\./);
    await expect(figure.locator('del')).toBeHidden();
    expect(await figure.locator('ins').innerText()).not.toMatch(/Missing|Should be/);

    await edit(page, name, cured(sourceOf(name)));
    await expect(verdict(figure)).toHaveText(
      /^Right\. Your code is right on this maze, and on \d+ others/,
    );
  });
}

for (const [name, faulty, halfCure] of [
  ['success-ignored', 'explore(next);', 'return explore(next);'],
  ['too-deep', 'limit = 4', 'limit = 1000'],
  ['direction-missing', '[0, -1]];', '[-1, 0]];'],
]) {
  test(`${halfCure} is right on the maze of ${name}, and is shown one where it fails`, async ({
    page,
  }) => {
    const figure = await edit(page, name, sourceOf(name).replace(faulty, halfCure));
    await expect(verdict(figure)).toHaveText(/^Not cured\./);
    await button(figure, 'Show that maze').click();
    await button(figure, 'Run').click();
    await expect(figure.getByText('The figure is running your code.')).toBeVisible();
    await expect(verdict(figure)).toHaveText(/^Wrong\./);
  });
}

test('old marks stay wrong, however the rest of the listing is changed', async ({ page }) => {
  const figure = await edit(
    page,
    'stale-marks',
    sourceOf('stale-marks').replace(/ *trace.startWith.*\n/, ''),
  );
  await expect(verdict(figure)).toHaveText(/^Wrong\./);
});

test('with its cure, marking too late has one cell waiting where one is', async ({ page }) => {
  const figure = await openNamed(page, PAGE, 'late-marks');
  await resize(figure, 10, 10);
  await page.keyboard.press('Escape');
  await figure.getByRole('checkbox').check();
  await expect(figure.locator('.tally')).toContainText('100 visits');
  await expect(figure.getByRole('list', { name: 'Queue' }).getByRole('listitem')).toHaveCount(1);
});

test('the page opens as a list of symptoms, and “never stops” leads to each cause', async ({
  page,
}) => {
  await open(page, PAGE);
  await expect(page.locator('figure:visible')).toHaveCount(0);
  await page.getByRole('heading', { name: /^It never stops/ }).click();
  await expect(page.locator('figure:visible')).toHaveCount(2);
  await page.getByRole('link', { name: 'marks too late' }).click();
  await expect(page.locator('#late-marks')).toBeInViewport();
  await expect(page.locator('#late-marks astro-island[ssr]')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a folded mistake opens from its address, a link and an embed', async ({ page }) => {
  await open(page, `${PAGE}#marks-kept`);
  const figure = page.locator('#marks-kept');
  await expect(figure).toBeInViewport();
  await expect(figure.locator('astro-island[ssr]')).toHaveCount(0);
  await figure.getByRole('slider').fill('2');
  const sentence = await figure.locator('.narration').innerText();
  const [link, snippet] = [await linkOf(page, figure), await snippetOf(page, figure)];

  await page.goto('about:blank');
  await open(page, link);
  await expect(figure.locator('.narration')).toHaveText(sentence);
  await expect(figure).toBeInViewport();
  const [frame] = await openHost(page, snippet);
  await frame.locator('figure:visible').scrollIntoViewIfNeeded();
  await expect(frame.locator('figure:visible .narration')).toHaveText(sentence);
  await expect(frame.locator('summary:visible')).toHaveCount(0);
});

test('the editor blames the right line, lights lines after a reset, and closes', async ({
  page,
}) => {
  const figure = await openNamed(page, `${PAGE}?code=typescript`, 'wall-misread');
  await button(figure, 'Edit').click();
  const editor = figure.locator('[data-code-cell]');
  await run(page, editor, sourceOf('wall-misread').replace('!== 1;', '!== (1;'), 'error');
  await expect(editor.getByRole('log')).toContainText('Line 4.');

  await button(editor, 'Reset the code').click();
  await figure.getByRole('slider').fill('2');
  await expect(editor.locator('.cm-line.lit')).toHaveCount(3);
  await write(page, editor, '// my own version, not finished');
  await button(figure, 'Close the editor').click();
  await expect(figure.locator('[aria-current=step]')).toHaveCount(1);
  await expect(button(figure, 'Edit')).toBeFocused();

  await figure.getByRole('combobox', { name: 'Programming language' }).selectOption('python');
  await button(figure, 'Your edit').click();
  await expect(editor).toContainText('my own version');
});
