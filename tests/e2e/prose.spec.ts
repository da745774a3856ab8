import AxeBuilder from '@axe-core/playwright';
import {
  button,
  cell,
  choose,
  drawn,
  expect,
  linkOf,
  open,
  openNamed,
  stored,
  test,
} from './notebook';

const LESSON = 'stack-backtracking/';
const LESSONS = [
  'grid-encoding',
  'erase-the-way-back',
  'stack-backtracking',
  'recursion',
  'all-routes',
  'step-counts',
  'breadth-first',
  'a-star',
];
const companion = (page) => page.getByRole('complementary', { name: 'The maze in the text' });
const first = (page) => page.locator('[data-solver]').first();
const undo = (page) => page.locator('.undo-deed');

/** The cell that a picture rings, as "row,col". */
const ringed = (picture) =>
  picture.locator('path.named').evaluate((path) => {
    const { x, y, width } = path.getBBox();
    return [y, x].map((corner) => Math.floor((corner + width / 2) / 20)).join();
  });

const WAYS = {
  mouse: (target) => target.click(),
  Enter: (target) => target.press('Enter'),
  Space: (target) => target.press(' '),
  touch: (target) => target.tap(),
};

for (const [way, press] of Object.entries(WAYS)) {
  test.describe(`by ${way}`, () => {
    if (way === 'touch')
      test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

    test('a phrase moves the exit, shows the result and is undone', async ({ page }) => {
      await open(page, LESSON);
      const before = await drawn(first(page));
      await press(button(page, 'move the exit to (5,5)'));
      await expect(cell(first(page), 5, 5)).toHaveAttribute('data-kind', 'exit');
      await expect(companion(page)).toContainText('Reached the exit in 26 moves.');
      await expect(companion(page)).toBeInViewport({ ratio: 1 });

      await press(undo(page));
      await expect.poll(() => drawn(first(page))).toEqual(before);
      await expect(first(page).getByRole('slider')).toHaveValue('0');
      await expect(undo(page)).toHaveCount(0);
    });

    test('a phrase goes to a step, and a cell’s name lights its cell', async ({ page }) => {
      await open(page, LESSON);
      await press(button(page, 'go to the first dead end'));
      await expect(companion(page)).toContainText('Go west to (1,4)');
      await press(button(page, '(1,4)'));
      await expect.poll(() => ringed(companion(page))).toBe('1,4');
      await press(button(companion(page), 'Step forward'));
      await expect(first(page).locator('.narration')).toHaveText('From (1,4), east is marked.');
    });
  });
}

test('a phrase keeps the reader’s walls, and its Undo goes when the maze is edited again', async ({
  page,
}) => {
  const figure = await openNamed(page, LESSON, 'backtracking');
  await cell(figure, 7, 1).click();
  await button(page, 'move the exit to (5,5)').click();
  await expect(cell(figure, 5, 5)).toHaveAttribute('data-kind', 'exit');
  await expect(cell(figure, 7, 1)).toHaveAttribute('data-kind', 'wall');
  await cell(figure, 6, 1).click();
  await expect(undo(page)).toHaveCount(0);
});

test('under a link, a phrase changes the link’s maze and nothing saved', async ({ page }) => {
  const link = await linkOf(page, await openNamed(page, LESSON, 'backtracking'));
  await page.goto('about:blank');
  await open(page, link);
  await expect(page.locator('.link-message')).toBeVisible();
  await button(page, 'move the exit to (5,5)').click();
  await expect(first(page)).toHaveAttribute('data-moves', '26');
  expect(await stored(page)).toEqual({});
});

test('a name lights its cell in the figure itself when that is in view, in padded numbers too', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 3000 });
  await open(page, 'step-counts/');
  await button(page, '(1,5)').hover();
  await expect.poll(() => ringed(first(page))).toBe('0,4');
  await expect(companion(page)).toBeHidden();
});

for (const lesson of LESSONS) {
  test(`in ${lesson}, the margin has a maze wherever no figure is on screen, and covers nothing`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await open(page, `${lesson}/`);
    const height = await page.locator('main').evaluate((main) => main.offsetHeight);
    for (let top = 0; top < height - 768; top += 350) {
      const view = await page.evaluate(async (top) => {
        scrollTo(0, top);
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((at) => at.getBoundingClientRect());
        const [aside] = boxes('.companion');
        return {
          hasMaze:
            aside.height > 0 ||
            boxes('main > figure').some((box) => box.bottom > 0 && box.top < innerHeight),
          covers: boxes('main > *').some(
            (box) =>
              box.right > aside.left &&
              box.top < aside.bottom &&
              box.bottom > aside.top &&
              aside.height > 0,
          ),
        };
      }, top);
      expect(view, `at ${top}`).toEqual({ hasMaze: true, covers: false });
    }
  });

  for (const edition of ['', 'zh-cn/']) {
    test(`${edition}${lesson} opens with Play in view, and is under 11,000 px on a phone`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 1366, height: 768 });
      await open(page, `${edition}${lesson}/`);
      const opening = page.locator('figure').first();
      await expect(opening.locator('.play, textarea').first()).toBeInViewport({ ratio: 1 });
      await page.setViewportSize({ width: 360, height: 740 });
      for (const language of ['python', 'c', 'cpp', 'java', 'typescript']) {
        await open(page, `${edition}${lesson}/?code=${language}`);
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(
          11_000,
        );
      }
    });
  }
}

test('a figure under a question stays at its start until the reader works with it', async ({
  page,
}) => {
  await cell(await openNamed(page, LESSON, 'every-order'), 7, 1).click();
  await expect(cell(first(page), 7, 1)).toHaveAttribute('data-kind', 'wall');
  await expect(first(page).getByRole('slider')).toHaveValue('0');
  await open(page, LESSON);
  await expect(cell(first(page), 7, 1)).toHaveAttribute('data-kind', 'wall');
  await expect(first(page).getByRole('slider')).toHaveValue('0');
  await cell(first(page), 7, 1).click();
  await expect(first(page).locator('.narration')).toHaveText('Reached the exit in 16 moves.');
});

test('lesson 3’s first figure shows eleven controls, and has the rest in its menu', async ({
  page,
}) => {
  const figure = await openNamed(page, LESSON, 'backtracking');
  await expect(figure.locator(':is(button, input, select):visible')).toHaveCount(11);
  await choose(figure, 'Numbers');
  await expect(cell(figure, 1, 1)).toHaveAccessibleName(/, 8$/);
  await expect(button(figure, 'More')).toBeFocused();
  await expect(button(figure, 'Share')).toBeHidden();
});

test('stepping shows the neighbour that is tried, and crosses its direction off', async ({
  page,
}) => {
  const figure = await openNamed(page, LESSON, 'backtracking');
  await figure.getByRole('slider').fill('3');
  await expect(figure.locator('.narration')).toHaveText('From (1,2), east is a wall.');
  await expect(cell(figure, 1, 3)).toHaveAccessibleName(/being tried/);
  await expect(figure.locator('.board path.crossed')).toHaveCount(1);
  await expect(figure.locator('.stack li').first().locator('s')).toHaveText('E');
  await expect(figure.locator('.lit').nth(2)).toContainText('if not is_open');
});

test('the call tree grows, and shows what each call returned', async ({ page }) => {
  const figure = await openNamed(page, 'recursion/', 'call-tree');
  const calls = figure.getByRole('list', { name: 'Call tree' }).locator('[aria-level]');
  await button(page, 'that call returns false').click();
  await expect(calls).toHaveText(['(0,0)', '(0,1)', '(0,2)']);
  await expect(calls.last()).toHaveAccessibleName('(0,2) false');
  await button(page, 'up to the first call').click();
  await expect(calls).toHaveCount(10);
  await expect(calls.and(page.locator('[data-returned=true]'))).toHaveCount(6);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the menu, the margin and a lit listing are accessible in ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const figure = await openNamed(page, 'recursion/?code=cpp', 'call-tree');
    await button(figure, 'More').click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await button(page, 'that call returns false').click();
    await expect(companion(page)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test('phrases that are pressed in reading order each do what the text says', async ({ page }) => {
  await open(page, LESSON);
  await button(page, 'build walls round the exit').click();
  await expect(first(page)).toHaveAttribute('data-outcome', 'no-route');
  await button(page, 'move the exit to (5,5)').click();
  await expect(first(page)).toHaveAttribute('data-moves', '26');
  await button(page, 'unmarks cells').click();
  await expect(page.locator('[data-figure=restoring-marks] .tally')).toContainText('37 visits');
  await expect(undo(page)).toHaveCount(1);
});

test('all of the prose is in its column, and the margin shows the maze that it is about', async ({
  page,
}) => {
  for (const lesson of LESSONS.flatMap((slug) => [`zh-cn/${slug}`, slug]).toReversed()) {
    await open(page, `${lesson}/`);
    await expect(page.locator('main > :is(span, astro-island, button, code)'), lesson).toHaveCount(
      0,
    );
  }
  await open(page, 'grid-encoding/#neighbours');
  await expect(companion(page).locator('.picture')).toBeVisible();
  await expect(companion(page).locator('.labels text')).toHaveCount(0);
});
