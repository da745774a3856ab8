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
  test,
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

test.describe('a whole Python program', () => {
  let script;
  test.beforeEach(async ({ page }) => {
    await open(page, PAGE);
    script = page.locator('[data-code-cell=python-script]');
  });

  test('is fetched with progress, run, drawn and stepped through', async ({ page }) => {
    await button(script, 'Run').click();
    await expect(script.getByRole('progressbar')).toBeVisible();
    await expect(script.getByRole('log')).toContainText('found', { timeout: 40_000 });
    await expect(script.getByRole('img')).toHaveAccessibleName(/1 2 3 3 1 2 1/);
    await script.getByRole('slider').fill('30');
    await expect(script.locator('.calls li').first()).toContainText('walk(1, 3)');
    await expect(script.getByRole('log')).not.toContainText('found');
    const line = await script.locator('.lit').textContent();
    await button(script, 'Step back').click();
    await expect(script.locator('.lit')).not.toHaveText(line);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('takes input, a file and arguments, indented with no-break spaces, and survives a reload', async ({
    page,
  }) => {
    await script.getByText('Standard input, a maze file').click();
    await script.getByLabel('Standard input', { exact: true }).fill('<b>in</b>');
    await script.getByLabel('File contents').fill('#S#');
    await script.getByLabel('Arguments').fill('maze.txt');
    await run(
      page,
      script,
      'import sys\nif True:\n\u00a0 print(input(), open(sys.argv[1]).read())',
      'finished',
    );
    await expect(script.getByRole('log')).toHaveText('<b>in</b> #S#');
    await open(page, PAGE);
    await expect(script.getByRole('textbox').first()).toHaveValue(/sys\.argv/);
    await expect(script).toHaveAttribute('data-outcome', 'idle');
  });

  test('records over 100,000 steps, and past its limit still finishes', async ({ page }) => {
    await run(
      page,
      script,
      'grid = [[0] * 3 for _ in range(3)]\nfor i in range(400000):\n    grid[1][1] = i // 1000\nprint("done")',
      'finished',
    );
    await expect(script).toContainText('The recording was cut');
    await expect(script.getByRole('log')).toHaveText('done');
    expect(Number(await script.getByRole('slider').getAttribute('max'))).toBeGreaterThanOrEqual(
      100_000,
    );
  });

  test('errors point at the reader’s line, and a missing import is named', async ({ page }) => {
    await run(page, script, 'x = 1\nif x\n    pass', 'error');
    await expect(script.getByRole('log')).toContainText('Line 2. Syntax error');
    await expect(script.locator('.faulty')).toHaveText('if x');
    await run(page, script, 'def f():\n    return [][0]\nf()', 'error');
    await expect(script.getByRole('log')).toContainText('Line 2. IndexError');
    await run(page, script, 'import numpy as np', 'error');
    await expect(script.getByRole('log')).toContainText('no module called numpy');
  });

  test('runaway recursion and printing get a message', async ({ page }) => {
    await run(
      page,
      script,
      'import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    f(n + 1)\nf(0)',
      'gave-up',
    );
    await expect(script.getByRole('log')).toContainText('Recursion went too deep');
    await run(page, script, 'while True:\n    print("again")', 'gave-up');
    await expect(script.getByRole('log')).toContainText('printed far too much');
  });

  test('an endless loop is stopped with its recording, Stop works, and so does the next Run', async ({
    page,
  }) => {
    const endless =
      'print("before")\nwhile True:\n    try:\n        x = 1\n    except:\n        pass';
    await run(page, script, endless, 'gave-up');
    await expect(script.getByRole('log')).toContainText('before');
    await expect(script.getByRole('slider')).toBeVisible();
    await button(script, 'Run').click();
    await button(script, 'Stop').click();
    await expect(script).toHaveAttribute('data-outcome', 'stopped');
    await run(page, script, 'print(6 * 7)', 'finished');
    await expect(script.getByRole('log')).toHaveText('42');
  });
});

test('Python works under a sub-path', async ({ page }) => {
  await open(page, `http://localhost:4572/school/maze/${PAGE}`);
  await run(page, page.locator('[data-code-cell=python-script]'), 'print(1)', 'finished');
});

test('a beginner’s slips come with advice', async ({ page }) => {
  await open(page, PAGE);
  const script = page.locator('[data-code-cell=python-script]');
  for (const [code, advice] of [
    ['print(1，2)', 'full-width'],
    ['if True:\nprint(1)', 'indented alike'],
    ['print(mase)', 'Check the spelling'],
    ['#include <stdio.h>\nint main() { return 0; }', 'only Python runs here'],
  ]) {
    await run(page, script, code, 'error');
    await expect(script.getByRole('log')).toContainText(advice);
  }
});
