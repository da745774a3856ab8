import {
  button,
  cell,
  centre,
  drawn,
  expect,
  hover,
  more,
  open,
  openFigure,
  resize,
  test,
} from './notebook';

const LESSON = 'stack-backtracking/';

test.describe('by mouse', () => {
  test('a click toggles a wall, and the other figures and the prose follow', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    await cell(figure, 7, 5).click();
    await expect(page.locator('[data-figure=every-order] [data-solver]')).toHaveAttribute(
      'data-moves',
      '20',
    );
    await expect(page.locator('.live').first()).toContainText(
      'takes 20 moves. The shortest takes 18 moves',
    );
    await cell(figure, 7, 5).click();
    await expect(figure).toHaveAttribute('data-moves', '16');
  });

  test('a drag paints, and is undone and redone as one edit', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const before = await drawn(figure);
    await hover(page, figure, 3, 1);
    await page.mouse.down();
    await hover(page, figure, 3, 8);
    await page.mouse.up();
    await expect(figure).toHaveAttribute('data-outcome', 'no-route');
    expect(await drawn(figure)).toEqual(before.with(3, '##########'));
    await button(figure, 'Undo').click();
    await expect.poll(() => drawn(figure)).toEqual(before);
    await button(figure, 'Redo').click();
    await expect(figure).toHaveAttribute('data-outcome', 'no-route');
  });

  test('the route follows a dragged exit, and walls are unharmed', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const walls = async () => (await drawn(figure)).join().replace(/[SE]/g, '.');
    const before = await walls();
    await hover(page, figure, 8, 8);
    await page.mouse.down();
    await hover(page, figure, 5, 5);
    await expect(figure).toHaveAttribute('data-moves', '26');
    await page.mouse.up();
    expect(await walls()).toBe(before);
  });

  test('an exit released outside the grid stays on its last cell, and the drag is over', async ({
    page,
  }) => {
    const figure = await openFigure(page, LESSON);
    await hover(page, figure, 8, 8);
    await page.mouse.down();
    await hover(page, figure, 8, 5);
    await page.mouse.move(900, 30);
    await page.mouse.up();
    await hover(page, figure, 3, 3);
    await expect(cell(figure, 8, 5)).toHaveAttribute('data-kind', 'exit');
    await open(page, LESSON);
    await expect(figure).toHaveAttribute('data-moves', '13');
  });

  test('the entrance is dragged too', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    await cell(figure, 1, 1).dragTo(cell(figure, 8, 2));
    await expect(figure).toHaveAttribute('data-moves', '6');
  });

  test('a maze is resized within limits, and the example restored', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const before = await drawn(figure);
    await resize(figure, 4, 12);
    await expect(figure.getByRole('gridcell')).toHaveCount(48);
    await resize(figure, 4, 5000);
    await expect(figure.getByRole('gridcell')).toHaveCount(48);
    await button(figure, 'Restore the example').click();
    await expect.poll(() => drawn(figure)).toEqual(before);
  });
});

test.describe('a size that is being typed', () => {
  const box = (figure, name) => figure.getByRole('spinbutton', { name });

  test('outlasts the late arrival of the size before it', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const held = Promise.withResolvers();
    await page.route('**/resize.*.js', (route) => held.promise.then(() => route.continue()));
    await more(figure);
    await box(figure, 'Rows').fill('4');
    await box(figure, 'Columns').fill('12');
    await expect(figure.getByRole('gridcell')).toHaveCount(100);
    held.resolve();
    await expect(figure.getByRole('gridcell')).toHaveCount(40);
    await page.keyboard.press('Enter');
    await expect(figure.getByRole('gridcell')).toHaveCount(48);
  });

  test('outlasts a run that is playing', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    await button(figure, 'Play').click();
    await more(figure);
    await box(figure, 'Rows').fill('4');
    const timeline = figure.getByRole('slider');
    await expect(timeline).not.toHaveValue(await timeline.inputValue());
    await page.keyboard.press('Enter');
    await expect(figure.getByRole('gridcell')).toHaveCount(40);
  });

  test('is refused where it stands if too large, and dropped on leaving again', async ({
    page,
  }) => {
    const figure = await openFigure(page, LESSON);
    await more(figure);
    await box(figure, 'Rows').fill('5000');
    await page.keyboard.press('Tab');
    await expect(box(figure, 'Rows')).toBeFocused();
    await expect(box(figure, 'Rows')).toHaveValue('5000');
    await page.keyboard.press('Tab');
    await expect(box(figure, 'Rows')).toHaveValue('10');
  });
});

test('by keyboard alone', async ({ page }) => {
  const figure = await openFigure(page, LESSON);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab Tab Tab Tab Tab Tab Tab');
  await expect(cell(figure, 1, 1)).toBeFocused();
  await press('ArrowRight Space');
  await expect(cell(figure, 1, 2)).toHaveAccessibleName('Row 1, column 2: wall');
  await expect(figure.locator('.narration')).toHaveAttribute('aria-live', 'polite');
  await expect(page.locator('.narration').nth(1)).toHaveAttribute('aria-live', 'off');
  await press('Control+z');
  await expect(cell(figure, 1, 2)).toHaveAttribute('data-kind', 'open');

  await press('End PageDown ArrowUp ArrowLeft Enter ArrowLeft');
  await expect(figure).toHaveAttribute('data-moves', '15');
  await press('Escape');
  await expect(figure).toHaveAttribute('data-moves', '16');
  await press('ArrowRight Enter ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowLeft Enter');
  await expect(figure).toHaveAttribute('data-moves', '26');
  await press('ArrowDown e');
  await expect(figure).toHaveAttribute('data-moves', '11');

  await press('Tab Enter');
  await expect(figure.locator('.narration')).toContainText('Ready');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  async function swipe(page, figure, from, to) {
    const [a, b] = [await centre(figure, ...from), await centre(figure, ...to)];
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [a]);
    for (let part = 1; part <= 10; part++) {
      await touch('touchMove', [
        { x: a.x + ((b.x - a.x) * part) / 10, y: a.y + ((b.y - a.y) * part) / 10 },
      ]);
    }
    await touch('touchEnd', []);
  }

  test('a tap toggles, a sideways drag paints and the exit drags any way', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    await cell(figure, 1, 5).tap();
    await expect(cell(figure, 1, 5)).toHaveAttribute('data-kind', 'wall');
    await swipe(page, figure, [8, 2], [8, 4]);
    await expect.poll(async () => (await drawn(figure))[8]).toBe('#####...E#');
    await swipe(page, figure, [8, 8], [5, 8]);
    await expect(figure).toHaveAttribute('data-moves', '21');
  });

  test('two taps move the exit', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    await cell(figure, 8, 8).tap();
    await expect(figure).toContainText('Moving the exit');
    await cell(figure, 5, 5).tap();
    await expect(figure).toHaveAttribute('data-moves', '26');
  });

  test('a thumb moving up scrolls the page and edits nothing', async ({ page }) => {
    const figure = await openFigure(page, LESSON);
    const [before, top] = [await drawn(figure), await page.evaluate(() => scrollY)];
    await swipe(page, figure, [7, 1], [2, 1]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 50);
    expect(await drawn(figure)).toEqual(before);
  });
});

test.describe('storage', () => {
  test('an edit survives a reload and reaches another tab', async ({ page, context }) => {
    const other = await openFigure(await context.newPage(), LESSON);
    const figure = await openFigure(page, LESSON);
    await cell(figure, 7, 5).click();
    await expect(other).toHaveAttribute('data-moves', '20');
    await open(page, LESSON);
    await expect(figure).toHaveAttribute('data-moves', '20');
    expect(await drawn(figure)).toEqual(await drawn(other));
  });

  test('rubbish in storage gives the example', async ({ page }) => {
    await page.addInitScript(() => (Storage.prototype.getItem = () => '{"version":1,"maze":[7'));
    await expect(await openFigure(page, LESSON)).toHaveAttribute('data-moves', '16');
  });

  test('blocked storage leaves editing working, and says so', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
    const figure = await openFigure(page, LESSON);
    await cell(figure, 7, 5).click();
    await expect(figure).toHaveAttribute('data-moves', '20');
    await expect(figure).toContainText('not saving your edits');
  });
});
