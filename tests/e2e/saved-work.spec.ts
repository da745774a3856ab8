import { readFileSync } from 'node:fs';
import {
  button,
  cell,
  centre,
  drawn,
  expect,
  expectCode,
  more,
  open,
  openFigure,
  paste,
  resize,
  stored,
  test,
  write,
} from './notebook';

const CODING = 'write-your-own/';
const LESSON = 'stack-backtracking/';
const MINE = 'print("a long evening’s work")';

const script = (page) => page.locator('[data-code-cell=python-script]');
const exercise = (page) => page.locator('[data-code-cell]').first();

const block = (page) =>
  page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
  });

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.describe('code', () => {
  test.beforeEach(({ page }) => open(page, CODING));

  test('follows another tab, in either language, so typing there loses nothing', async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    await open(other, `zh-cn/${CODING}`);
    await write(page, script(page), MINE);
    await script(other).getByRole('textbox').first().click();
    await expect(script(other).locator('.cm-content')).toBeFocused();
    await other.keyboard.press('ControlOrMeta+End');
    await other.keyboard.type(' ');
    await open(page, CODING);
    await expectCode(script(page)).toBe(`${MINE} `);
  });

  test('comes back after a reset, a reload, a change of language and more typing', async ({
    page,
  }) => {
    await write(page, exercise(page), MINE);
    await button(exercise(page), 'Reset the code').click();
    await open(page, CODING);
    await button(page, 'TypeScript').first().click();
    await button(page, 'Python').first().click();
    await button(exercise(page), 'Undo the reset').click();
    await expectCode(exercise(page)).toBe(MINE);

    await button(exercise(page), 'Reset the code').click();
    await write(page, exercise(page), 'second = 2');
    await button(exercise(page), 'Earlier version').click();
    await expectCode(exercise(page)).toBe(MINE);
    await button(exercise(page), 'Earlier version').click();
    await expectCode(exercise(page)).toBe('second = 2');
  });

  test('that was pasted over comes back after a reload, and so does a file', async ({ page }) => {
    await write(page, script(page), MINE);
    await write(page, script(page), 'x = 1');
    await button(page, 'Add a file').click();
    await write(page, script(page), 'S.E');
    const file = { name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from('###') };
    await page.getByLabel('Open files').setInputFiles(file);
    await expectCode(script(page)).toBe('###');

    await open(page, CODING);
    await button(script(page), 'Earlier version').click();
    await expectCode(script(page)).toBe(MINE);
    await button(page, 'Earlier files').click();
    await button(page, 'maze.txt').click();
    await expectCode(script(page)).toBe('S.E');
  });

  test('cannot be typed until it can be kept', async ({ page }) => {
    const held = Promise.withResolvers();
    await page.route('**/*.js', (route) => held.promise.then(() => route.continue()));
    await page.reload({ waitUntil: 'commit' });
    await expect(script(page).getByRole('textbox').first()).not.toBeEditable();
    held.resolve();
    await expect(script(page).getByRole('textbox').first()).toBeEditable();
  });

  test('outlasts a change of language when storage is blocked, and leaving asks first', async ({
    page,
  }) => {
    await block(page);
    await open(page, CODING);
    await write(page, exercise(page), MINE);
    await button(page, 'TypeScript').first().click();
    await button(page, 'Python').first().click();
    await expectCode(exercise(page)).toBe(MINE);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page.getByRole('alert'), 'Save to a file').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('evening');
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
  });

  test('and input say so when storage is full, and outlast the other edition', async ({ page }) => {
    await fillStorage(page);
    await page.getByLabel('Standard input', { exact: true }).fill('1 2 3');
    await expect(page.locator('.program-inputs')).toContainText('not saving');
    await write(page, script(page), MINE);
    await page.getByRole('link', { name: '中文' }).click();
    await expectCode(script(page)).toBe(MINE);
    await expect(page.getByRole('alert')).toContainText('已满');
  });

  test('that one tab could not store does not wipe out what another then did', async ({
    page,
    context,
  }) => {
    await fillStorage(page);
    await write(page, script(page), 'first = 1');
    await page.evaluate(() => localStorage.clear());
    const other = await context.newPage();
    await open(other, CODING);
    await write(other, script(other), MINE);
    await other.close();
    await page.keyboard.type(' ');
    await button(script(page), 'Earlier version').click();
    await expectCode(script(page)).toBe(MINE);
  });
});

test('Restore on a maze can be undone after a reload', async ({ page }) => {
  const figure = await openFigure(page, LESSON);
  await cell(figure, 7, 5).click();
  await button(figure, 'Restore the example').click();
  await open(page, LESSON);
  await button(figure, 'Undo').click();
  await expect(figure).toHaveAttribute('data-moves', '20');
});

test('cleared progress comes back after a reload, beside what was passed since', async ({
  page,
}) => {
  const pass = async (path, [row, col]) => {
    await open(page, path);
    const task = page.locator('[data-task=challenge]');
    await task.locator('summary').first().click();
    await expect(task.locator('astro-island[ssr]')).toHaveCount(0);
    await cell(task, row, col).click();
    await expect(task.locator('.progress')).toHaveText('Done');
    return task;
  };
  const task = await pass('erase-the-way-back/', [1, 4]);
  await button(page, 'Contents').click();
  await button(page, 'Clear my progress').click();
  await expect(task.locator('.progress')).toHaveText('');
  await page.reload();
  await button(page, 'Contents').click();
  await button(page, 'Undo the clearing').click();
  await expect(task.locator('.progress')).toHaveText('Done');
});

test('the furthest maze of the endless run outlasts going back to the first', async ({ page }) => {
  await page.addInitScript(() => (localStorage['maze-notebook:walk'] = '{"version":1,"level":7}'));
  for (const level of [1, 7]) {
    await open(page, 'playground/');
    await button(page, 'Walk it').click();
    await button(page, 'Endless run').click();
    await button(page, `Back to maze ${level}`).click();
    await expect(page.locator('.walk')).toContainText(`Maze ${level}:`);
  }
});

test('a paste in a listing’s editor is code, and not a maze', async ({ page }) => {
  const figure = await openFigure(page, `${LESSON}?code=typescript`);
  const before = await drawn(figure);
  await button(figure, 'Edit').click();
  await expect(figure.locator('.cm-content')).toBeFocused();
  await paste(page, '[[1, 0, 1],\n[1, 1, 1],\n[0, 0, 1]]');
  await expect(figure.locator('.cm-content')).toContainText('[0, 0, 1]]');
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await drawn(figure)).toEqual(before);
});

test('the wheel over a size box scrolls the page and resizes nothing', async ({ page }) => {
  const figure = await openFigure(page, LESSON);
  const box = (await more(figure)).getByRole('spinbutton', { name: 'Rows' });
  await box.click({ position: { x: 8, y: 8 } });
  // Chromium turns a number with the wheel only where the page listens for it, as a canvas does.
  await page.evaluate(() => document.body.addEventListener('wheel', () => {}));
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  await expect(box).toHaveValue('10');
});

test('fewer rows and then more gives the walls back', async ({ page }) => {
  const figure = await openFigure(page, LESSON);
  const before = await drawn(figure);
  await resize(figure, 6, 7);
  await expect(figure.getByRole('gridcell')).toHaveCount(42);
  await resize(figure, 10, 10);
  await expect.poll(() => drawn(figure)).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  test('a finger that stops a scroll on the maze edits nothing', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const before = await drawn(figure);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await centre(figure, 7, 1);
    const top = await page.evaluate(() => scrollY);

    // The page's clock stands still, so on a machine of any speed the scroll has only just gone by.
    await page.evaluate(() => (performance.now = () => 1e6));
    await touch('touchStart', { x, y });
    for (const up of [20, 40, 60]) await touch('touchMove', { x, y: y - up });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await cell(figure, 4, 6).tap();
    expect(await drawn(figure)).toEqual(before);

    await page.evaluate(() => (performance.now = () => 2e6));
    await cell(figure, 4, 6).tap();
    await expect(cell(figure, 4, 6)).toHaveAttribute('data-kind', 'wall');
  });
});

test.describe('in the playground', () => {
  const RAT = '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1';
  const solver = (page) => page.locator('[data-solver]');

  test('dragged ends and painted walls outlast typing and the legend, but not a new maze', async ({
    page,
  }) => {
    await open(page, 'playground/');
    const box = page.getByRole('textbox', { name: 'Paste a maze' });
    await box.fill(RAT);
    await expect.poll(() => drawn(solver(page))).toEqual(['S###', '..#.', '#.##', '...E']);
    await cell(solver(page), 3, 3).dragTo(cell(solver(page), 3, 0));
    await cell(solver(page), 0, 2).click();

    await box.fill(RAT.replace('0 1 0 0', '0 1 0 1'));
    await expect.poll(() => drawn(solver(page))).toEqual(['S#.#', '..#.', '#.#.', 'E...']);
    await button(page.getByRole('group', { name: 'Meaning of 1' }), 'wall').click();
    await expect.poll(async () => (await drawn(solver(page)))[3]).toBe('E###');
    await button(page.getByRole('group', { name: 'Meaning of 0' }), 'wall').click();
    await expect.poll(() => drawn(solver(page))).toEqual(['S#.#', '..#.', '#.#.', 'E...']);

    await box.fill('S.#.\n..#.\n....\n...E');
    await expect.poll(() => drawn(solver(page))).toEqual(['S.#.', '..#.', '....', '...E']);
  });

  test('Eight and then Four keeps the order of directions', async ({ page }) => {
    await open(page, 'playground/');
    await button(page, 'Swap east and south').click();
    await button(page, 'Eight').click();
    await button(page, 'Four').click();
    await expect(page.locator('.order')).toHaveText('southeastwestnorth');
  });

  test('a setting changed in one tab leaves those of another', async ({ page, context }) => {
    const other = await context.newPage();
    await Promise.all([page, other].map((tab) => open(tab, 'playground/')));
    await button(page, 'Swap east and south').click();
    await expect.poll(async () => JSON.stringify(await stored(other))).toContain('s.e.w.n');
    await button(other, '1').click();
    await open(other, 'playground/');
    await expect(other.locator('.order')).toHaveText('southeastwestnorth');
  });
});

test('two notebooks on one origin keep their work apart, and both have what was released', async ({
  page,
}) => {
  const NESTED = '/school/maze/';
  await page.route(`**${NESTED}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('4571', '4572') }),
    }),
  );
  const record = '{"version":1,"maze":"2.2.0.3.P"}';
  await open(page, 'teachers/');
  await page.evaluate((record) => (localStorage['maze-notebook:maze:a-star'] = record), record);

  const figure = await openFigure(page, 'a-star/');
  await cell(figure, 0, 1).click();
  await openFigure(page, `${NESTED}a-star/`);
  await expect.poll(() => drawn(figure)).toEqual(['S.', '.E']);
  await button(figure, 'Restore the example').click();
  await open(page, `${NESTED}a-star/`);
  await expect(figure.getByRole('gridcell')).toHaveCount(64);
  await open(page, 'a-star/');
  await expect.poll(() => drawn(figure)).toEqual(['S#', '.E']);
});

test.describe('My work', () => {
  async function load(page, text) {
    const file = { name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await page.getByLabel('Load from a file').setInputFiles(file);
  }

  test('goes by a file to another browser, where what it replaces can be had back', async ({
    page,
    browser,
  }) => {
    await cell(await openFigure(page, LESSON), 7, 5).click();
    await open(page, CODING);
    await write(page, script(page), MINE);
    await button(page, 'My work').click();
    await expect(page.getByRole('dialog')).toContainText('1 maze and 1 piece of code');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save to a file').click(),
    ]);
    const text = readFileSync(await download.path(), 'utf8');

    const phone = await browser.newPage({ viewport: { width: 360, height: 720 } });
    const figure = await openFigure(phone, `http://localhost:4572/school/maze/${LESSON}`);
    await cell(figure, 1, 2).click();
    const own = await drawn(figure);
    await button(phone, 'Contents').click();
    await button(phone, 'My work').click();
    await load(phone, text);
    await expect(figure).toHaveAttribute('data-moves', '20');
    await button(phone, 'Undo the loading').click();
    await expect.poll(() => drawn(figure)).toEqual(own);

    await load(phone, `\ufeff${text.replaceAll('\n', '\r\n')}`);
    await expect(phone.getByRole('dialog')).toContainText('Loaded 1 maze and 1 piece of code');
    await phone.reload();
    await expect(figure).toHaveAttribute('data-moves', '20');
    await button(figure, 'Undo').click();
    await expect.poll(() => drawn(figure)).toEqual(own);
    await open(phone, `http://localhost:4572/school/maze/${CODING}`);
    await expectCode(script(phone)).toBe(MINE);
    await phone.close();
  });

  test('refuses a file that is not whole or is too new, and changes nothing', async ({ page }) => {
    await cell(await openFigure(page, LESSON), 7, 5).click();
    const before = await stored(page);
    await button(page, 'My work').click();
    await load(page, '{"format":"maze-notebook-work","version":1,"records":{"maze:a-st');
    await expect(page.getByRole('alert')).toContainText('not a whole file');
    await load(page, '{"format":"maze-notebook-work","version":99}');
    await expect(page.getByRole('alert')).toContainText('newer version');
    expect(await stored(page)).toEqual(before);
  });
});
