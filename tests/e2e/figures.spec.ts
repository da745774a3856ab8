// What each figure's controls promise, in the cases that are easiest to get wrong.
import {
  button,
  cell,
  centre,
  choose,
  drawn,
  expect,
  hover,
  linkOf,
  open,
  openNamed,
  paste,
  resize,
  test,
} from './notebook';

async function start(page, path, kind) {
  await open(page, path);
  const task = page.locator(`[data-task=${kind}]`);
  await task.locator('summary').first().click();
  await task.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
  await expect(task.locator('astro-island[ssr]')).toHaveCount(0);
  return task;
}

test.describe('the numbers box', () => {
  const boxOf = (figure) => figure.getByRole('textbox', { name: 'The maze as numbers' });

  test('reads a list of rows that is on one line', async ({ page }) => {
    const figure = await openNamed(page, 'grid-encoding/', 'maze-twice');
    await boxOf(figure).fill('[[8,1,0],[0,1,0],[0,1,888]]');
    await expect.poll(() => drawn(figure)).toEqual(['S.#', '#.#', '#.E']);
  });

  for (const [text, message] of [
    ['1 1\n0 888', 'No cell holds 8.'],
    ['888 1\n0 1', 'Mark one cell with 8'],
  ]) {
    test(`asks for the end that ${JSON.stringify(text)} lacks`, async ({ page }) => {
      const figure = await openNamed(page, 'grid-encoding/', 'maze-twice');
      await boxOf(figure).fill(text);
      await expect(figure.getByRole('alert')).toContainText(message);
      expect(await drawn(figure)).toHaveLength(10);
    });
  }

  test('has a slip undone or restored, and keeps the good edit before it', async ({ page }) => {
    const figure = await openNamed(page, 'grid-encoding/', 'maze-twice');
    await boxOf(figure).fill('8 x');
    await button(figure, 'Restore the example').click();
    await expect(figure.getByRole('alert')).toBeEmpty();
    await boxOf(figure).fill('8 1 888');
    await boxOf(figure).fill('8 x 888');
    await button(figure, 'Undo').click();
    await expect(boxOf(figure)).toHaveValue(/^ 8 +1 +888$/);
  });
});

test('restoring the example puts the order back too, and Ctrl+Z undoes both', async ({ page }) => {
  const figure = await openNamed(page, 'erase-the-way-back/', 'erasing-order');
  const order = figure.getByRole('group', { name: 'Direction order' });
  await button(figure, 'Swap east and south').click();
  await cell(figure, 2, 1).click();
  await button(figure, 'Restore the example').click();
  await expect(order).toHaveText('eastsouthwestnorth');
  await expect(cell(figure, 2, 1)).toHaveAttribute('data-kind', 'open');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(order).toHaveText('southeastwestnorth');
  await expect(cell(figure, 2, 1)).toHaveAttribute('data-kind', 'wall');
});

test('Numbers shows a pasted maze in its own symbols, through an edit, a reload and a link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openNamed(page, 'stack-backtracking/', 'backtracking');
  await cell(figure, 0, 0).focus();
  await paste(page, '1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1');
  await page.locator('dialog form .primary').click();
  await cell(figure, 2, 1).click();
  await resize(figure, 5, 6);
  await expect(cell(figure, 0, 5)).toBeVisible();
  const link = await linkOf(page, figure);
  for (const address of ['stack-backtracking/', link]) {
    await page.goto('about:blank');
    await openNamed(page, address, 'backtracking');
    await choose(figure, 'Numbers');
    await expect(cell(figure, 0, 0)).toHaveAccessibleName(/wall, 1$/);
    await expect(cell(figure, 1, 1)).toHaveAccessibleName(/entrance.*, 0$/);
  }
});

test('with no route, the pager says so', async ({ page }) => {
  const figure = await openNamed(page, 'all-routes/', 'every-route');
  await cell(figure, 0, 1).click();
  await cell(figure, 1, 0).click();
  await expect(figure.locator('.route-pager')).toHaveText('There are no routes.');
});

test('a maze saved for a figure that has since changed page still opens', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['maze-notebook:maze:stack-backtracking/small-room'] =
      '{"version":1,"maze":"2.2.0.3.N"}';
  });
  const figure = await openNamed(page, 'all-routes/', 'routes-in-a-room');
  await expect.poll(() => drawn(figure)).toEqual(['S#', '.E']);
});

test.describe('practice', () => {
  test('a challenge is not earned in the middle of a drag, and is earned again after clearing', async ({
    page,
  }) => {
    const task = await start(page, 'erase-the-way-back/', 'challenge');
    const badge = task.locator('.progress');
    // A wall at (1,4) strands the walker only once (1,3) is a wall too, and (1,0) would shut it in.
    await hover(page, task, 1, 4);
    await page.mouse.down();
    await hover(page, task, 1, 3);
    await expect(task.locator('.verdict')).toHaveText(/^Solved/);
    await hover(page, task, 1, 0);
    await page.mouse.up();
    await expect(task.locator('.verdict')).toHaveText(/^Not yet/);
    await expect(badge).toBeEmpty();

    await cell(task, 1, 0).click();
    await expect(badge).toHaveText('Done');
    await button(page, 'Contents').click();
    await button(page, 'Clear my progress').click();
    await page.keyboard.press('Escape');
    await expect(badge).toBeEmpty();
    await cell(task, 1, 1).click();
    await expect(badge).toHaveText('Done');
  });

  test('a double click answers one question', async ({ page }) => {
    const task = await start(page, 'breadth-first/', 'predict');
    await cell(task, 1, 2).click();
    const { x, y } = await centre(task, 2, 1);
    await page.mouse.dblclick(x, y);
    await expect(task.locator('.feedback')).toHaveText(/^Right/);
    await expect(task.locator('.tally')).toHaveText('2 of 20 right');
  });

  test('with the entrance walled in, a quiz has no score', async ({ page }) => {
    const figure = await openNamed(page, 'erase-the-way-back/', 'erasing-walker');
    await cell(figure, 1, 2).click();
    await cell(figure, 2, 1).click();
    const task = await start(page, 'erase-the-way-back/', 'predict');
    await expect(task).toContainText('there is nothing to ask');
    await expect(task.locator('.tally')).toHaveCount(0);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the whole stack of the example is shown, and Undo is large enough to tap', async ({
    page,
  }) => {
    const figure = await openNamed(page, 'stack-backtracking/', 'backtracking');
    await cell(figure, 7, 1).tap();
    const stack = figure.getByRole('list', { name: 'Stack' });
    await expect(stack.getByRole('listitem')).toHaveCount(17);
    expect(await stack.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    const { width, height } = await button(figure, 'Undo').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    expect((await figure.boundingBox()).height).toBeLessThan(1200);
  });
});

test.describe('search puts first the page that teaches', () => {
  const TOPICS = {
    '': {
      'a-star': ['A*', 'a star', 'astar', 'A* algorithm'],
      'stack-backtracking': ['depth-first search', 'DFS'],
      'breadth-first': ['bfs', 'Breadth first search'],
      teachers: ['embed'],
    },
    'zh-cn/': {
      'stack-backtracking': ['回溯算法', '回溯', '深度优先搜索', 'dfs'],
      'breadth-first': ['广度优先搜索算法'],
      recursion: ['递归算法'],
      'a-star': ['A*算法'],
      teachers: ['嵌入'],
    },
  };
  for (const [edition, pages] of Object.entries(TOPICS)) {
    test(`each topic of /${edition}`, async ({ page }) => {
      await open(page, `./${edition}`);
      await page.keyboard.press('/');
      for (const [slug, queries] of Object.entries(pages)) {
        for (const query of queries) {
          await page.getByRole('searchbox').fill('');
          await expect(page.locator('dialog li')).toHaveCount(0);
          await page.getByRole('searchbox').fill(query);
          await expect(page.locator('dialog a').first(), query).toHaveAttribute(
            'href',
            `/${edition}${slug}/`,
          );
        }
      }
    });
  }
});

test('the other edition opens at the same section, order and step', async ({ page }) => {
  const figure = await openNamed(
    page,
    'erase-the-way-back/#would-another-order-help',
    'erasing-order',
  );
  await button(figure, 'Swap east and south').click();
  await figure.getByRole('slider').fill('7');
  await page.getByRole('link', { name: '中文' }).click();
  await expect(figure.getByRole('group').first()).toHaveText('南东西北');
  await expect(figure.getByRole('slider')).toHaveValue('7');
  await expect(page.locator('h2:target + p + figure')).toHaveAttribute(
    'data-figure',
    'erasing-order',
  );
  await expect(page.locator('h2:target')).toBeInViewport();
});

test('a missing Chinese page says so in Chinese', async ({ page }) => {
  const body = await (await page.request.get('404.html')).text();
  await page.route('**/nope/', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('zh-cn/nope/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await page.goto('nope/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No route to this page');
});

test.describe('printing', () => {
  const print = async (page) => {
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
  };

  test('shows the whole stack and each task’s maze, and folds the tasks again', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 680, height: 900 });
    const figure = await openNamed(page, 'stack-backtracking/', 'backtracking');
    await button(page, 'move the exit to (5,5)').click();
    await print(page);
    const stack = figure.getByRole('list', { name: 'Stack' });
    await expect(stack.getByRole('listitem')).toHaveCount(27);
    for (const box of [stack, figure.locator('pre')])
      expect(await box.evaluate((at) => at.scrollHeight - at.clientHeight)).toBe(0);
    await expect(page.locator('.task .board:visible')).toHaveCount(2);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await expect(page.locator('.start[open]')).toHaveCount(0);
  });

  test('turns a large maze light', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    const figure = await openNamed(page, 'playground/', 'playground');
    await resize(figure, 80, 80);
    await expect(figure.locator('canvas')).toHaveCSS('filter', 'none');
    await print(page);
    await expect(figure.locator('canvas')).toHaveCSS('filter', /invert/);
  });

  test('a second time gives the lesson, not the worksheet again', async ({ page }) => {
    await page.addInitScript(() => {
      window.print = () =>
        ['beforeprint', 'afterprint'].forEach((type) => dispatchEvent(new Event(type)));
    });
    await choose(await openNamed(page, 'stack-backtracking/', 'backtracking'), 'Teach');
    await button(page, 'Print a worksheet').click();
    await expect(page.locator('.worksheet')).toHaveCount(1);
    await page.evaluate(() => window.print());
    await expect(page.locator('.worksheet')).toHaveCount(0);
  });
});

test.describe('in full screen', () => {
  test('the maze is large, and Tab stays in the figure', async ({ page }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    const figure = await openNamed(page, 'stack-backtracking/', 'backtracking');
    await choose(figure, 'Teach');
    await button(page, 'Full screen').click();
    await expect
      .poll(async () => (await figure.locator('.sheet').boundingBox()).width)
      .toBeGreaterThan(1920 / 3);
    await expect(figure.locator('.play')).toBeInViewport({ ratio: 1 });
    for (let presses = 0; presses < 25; presses++) {
      await page.keyboard.press('Tab');
      await expect(page.locator(':focus:not(.presenting *, .presenting)')).toHaveCount(0);
    }
    await page.keyboard.press('Escape');
    await expect(page.locator('[inert]')).toHaveCount(0);
  });

  test('Walk it takes the arrows at once', async ({ page }) => {
    const figure = await openNamed(page, 'playground/', 'playground');
    await button(figure, 'Walk it').click();
    await button(figure, 'Teach').click();
    await button(page, 'Full screen').click();
    await page.keyboard.press('ArrowRight');
    await expect(figure.locator('.narration')).toContainText('(1,2)');
  });
});
