import { execFileSync } from 'node:child_process';
import {
  button,
  cell,
  expect,
  open,
  openHost,
  openNamed,
  snippetOf,
  stored,
  test,
} from './notebook';

const LESSON = 'stack-backtracking/';
/** The line that a retreat lights in each language. */
const POPS = {
  python: 'stack.pop()',
  c: 'size--;',
  cpp: 'stack.pop();',
  java: 'stack.pop();',
  typescript: 'trace.retreat(',
};
const languageOf = (page) => page.getByRole('combobox', { name: 'Programming language' }).first();
const listings = (page) =>
  page
    .locator('[data-listing]')
    .evaluateAll((all) => [...new Set(all.map((at) => at.dataset.listing))]);

for (const [language, pop] of Object.entries(POPS)) {
  test(`?code=${language} sets the listing, whose lines light in step, and fetches no other`, async ({
    page,
  }) => {
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(/\/code\/en\/(\w+)/.exec(request.url())?.slice(1) ?? [])),
    );
    const figure = await openNamed(page, `${LESSON}?code=${language}`, 'backtracking');
    const listing = figure.locator(`[data-listing=${language}]`);
    await expect(listing).toBeVisible();
    await expect(listing.locator('[aria-current=step]')).toHaveCount(0);
    await button(figure, 'Next turning point').click();
    await expect(listing.locator('[aria-current=step]')).toContainText(pop);
    await expect(listing.locator('[aria-current=step]')).toBeInViewport();
    expect(fetched).toEqual(language === 'python' ? [] : [language]);
  });

  for (const width of [360, 1366]) {
    test(`nothing moves when ${language} arrives late, at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 768 });
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route('**/code/**', async (route) => (await held, route.continue()));
      await open(page, `recursion/?code=${language}`);
      const tops = () =>
        page.locator('main > *').evaluateAll((all) => all.map((at) => at.offsetTop));
      const before = await tops();
      if (language !== 'python')
        await expect(page.locator('[data-listing]:visible')).toHaveCount(0);
      release();
      await expect.poll(() => listings(page)).toEqual([language]);
      expect(await tops()).toEqual(before);
    });
  }
}

test('one choice sets the figures, the prose, other tabs, other pages and the other edition', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, 'breadth-first/');
  await open(page, 'recursion/');
  expect(await listings(page)).toEqual(['python']);
  await expect(page.getByText('Python allows 1,000 calls')).toBeVisible();

  await languageOf(page).selectOption('java');
  await expect.poll(() => listings(page)).toEqual(['java']);
  await expect(page.locator('.snippet').first()).toContainText('static int corridor');
  await expect(page.getByText('Python allows 1,000 calls')).toBeHidden();
  await expect(page.getByText('Java throws a')).toBeVisible();
  await expect.poll(() => listings(other)).toEqual(['java']);
  expect(await other.locator('main').innerText()).toContain('notes in cameFrom which');

  await open(page, 'zh-cn/a-star/');
  await expect.poll(() => listings(page)).toEqual(['java']);
  await expect(page.locator('[data-solver] pre').first()).toContainText(/\/\/ \p{Script=Han}/u);
});

test('a change of language keeps the step, and outlasts an address that asked for another', async ({
  page,
}) => {
  const figure = await openNamed(page, `${LESSON}?code=c`, 'backtracking');
  await button(figure, 'Next turning point').click();
  await languageOf(page).selectOption('cpp');
  await expect(figure.locator('[aria-current=step]')).toContainText(POPS.cpp);
  await page.reload();
  await expect.poll(() => listings(page)).toEqual(['cpp']);
});

test('the front page chooses the language, and the exercises follow TypeScript', async ({
  page,
}) => {
  await open(page, './');
  await button(page, 'TypeScript').click();
  await open(page, 'write-your-own/');
  await expect(page.locator('.exercise[data-language=typescript]')).toHaveCount(5);
});

test('a language remembered by 0.1.0 is used', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['maze-notebook:code:program-language'] = '{"version":1,"code":"c"}';
  });
  await open(page, LESSON);
  await expect.poll(() => listings(page)).toEqual(['c']);
});

test('an embed shows the language that it was made in, and saves none', async ({ page }) => {
  const snippet = await snippetOf(
    page,
    await openNamed(page, `${LESSON}?code=cpp`, 'backtracking'),
  );
  await languageOf(page).selectOption('java');
  const before = await stored(page);
  const [frame] = await openHost(page, snippet);
  await expect(frame.locator('[data-listing=cpp]:visible')).toHaveCount(1);
  expect(await stored(page)).toEqual(before);
});

test('the program that is copied has the page’s maze in it, and runs', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openNamed(page, LESSON, 'backtracking');
  await cell(figure, 5, 2).click();
  await button(figure, 'Copy the program').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/Copied/);
  const input = await page.evaluate(() => navigator.clipboard.readText());
  expect(input).not.toMatch(/@|region/);
  expect(execFileSync('python3', ['-'], { input, encoding: 'utf8' })).toBe('no route\n');
});

test('the Java program says how to compile it', async ({ page }) => {
  const figure = await openNamed(page, `${LESSON}?code=java`, 'backtracking');
  await expect(figure.locator('[data-listing=java]')).toBeVisible();
  await button(figure, 'Copy the program').click();
  await expect(page.getByRole('dialog')).toContainText('javac -encoding UTF-8 Main.java');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson is whole, in Python', async ({ page }) => {
    await page.goto(`${LESSON}?code=c`);
    await expect(page.locator('[data-listing=python] pre')).toBeVisible();
    await expect(page.getByText('In Python a stack is a list')).toBeVisible();
    await expect(page.getByText('In C a stack is')).toBeHidden();
  });

  test('a symptom unfolds to its faulty line and cure', async ({ page }) => {
    await page.goto('common-mistakes/');
    await page.getByText('My route is not the shortest').click();
    await expect(page.locator('#wrong-end-taken ins')).toBeVisible();
  });
});
