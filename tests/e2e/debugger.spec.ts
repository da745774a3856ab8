import AxeBuilder from '@axe-core/playwright';
import {
  button,
  cell,
  centre,
  drawn,
  expect,
  expectCode,
  open,
  openFigure,
  run,
  stored,
  test,
  write,
} from './notebook';

test.describe.configure({ timeout: 120_000 });

const SEARCH = `from collections import deque
maze = ["..#.", "#...", "..#."]
seen, queue = {(0, 0)}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    print("at", r, c)
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < 3 and 0 <= b < 4 and maze[a][b] == "." and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))`;

const programIn = (page) => page.locator('[data-code-cell=program]');
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function press(scope, outcome, name = 'Run') {
  await button(scope, name).click();
  await expect(scope).toHaveAttribute('data-outcome', outcome, { timeout: 60_000 });
}

let program, log, variables;
test.beforeEach(async ({ page }) => {
  await open(page, 'debugger/');
  program = programIn(page);
  log = program.getByRole('log');
  variables = program.getByRole('region', { name: 'Variables' });
});

test('the example is fetched with progress, drawn, and stepped through both ways', async ({
  page,
}) => {
  await button(program, 'Run').click();
  await expect(program.getByRole('progressbar')).toBeVisible();
  await expect(log).toContainText('found', { timeout: 40_000 });
  await log.getByText('at 1 2').click();
  await expect(program.locator('.lit')).toContainText('print("at"');
  await expect(variables.locator('.call').first()).toContainText(/walk\(\).*row = 1.*col = 2/);
  await expect(variables.locator('.changed')).toContainText('maze');
  await expect(log).toHaveText('at 1 1');
  await button(program, 'Step back').click();
  await expect(program.locator('.status')).toContainText('Line 14 runs next. It indexes (1,2).');
  await expect(variables).toContainText('open calls: 2');
  await button(program, 'Step out').click();
  await expect(variables).toContainText('open calls: 1');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('layers switch off, a cell leads to its steps, and one click corrects the walls', async ({
  page,
}) => {
  await run(page, program, SEARCH, 'finished');
  expect(await drawn(program)).toEqual(['..#.', '#...', '..#.']);
  await expect(cell(program, 2, 3)).toHaveAccessibleName(/seen/);
  await program.getByRole('checkbox', { name: 'seen' }).uncheck();
  await expect(program.locator('.board .layer.fill')).toHaveCount(0);

  const { x, y } = await centre(program, 1, 2);
  await page.mouse.click(x, y);
  await expect(program.locator('.status')).toContainText('Line 8 runs next. It indexes (1,2).');
  await button(program, 'Later step on this cell').click();
  await expect(program.locator('.lit')).toContainText('seen.add');

  await button(program.getByRole('group', { name: 'Wall' }), '.').click();
  expect(await drawn(program)).toEqual(['##.#', '.###', '##.#']);
  await run(page, program, `${SEARCH}\nprint("edited")`, 'finished');
  await expect(log).toContainText('edited');
  expect(await drawn(program)).toEqual(['##.#', '.###', '##.#']);
  await run(page, program, 'grid = ["#.", ".."]', 'finished');
  await expect.poll(() => drawn(program)).toEqual(['#.', '..']);
});

test('a wrapped index is pointed out, shown and explained', async ({ page }) => {
  await run(page, program, SEARCH.replace('0 <= b', 'b').replace('#...', '....'), 'error');
  await button(program, 'Show me').click();
  await expect(program.locator('.status')).toContainText('It indexes (0,-1)');
  await button(program, 'Go to the error').click();
  await expect(program.locator('.status')).toContainText('Line 8 fails');
  await program.getByRole('link', { name: 'Read about this mistake' }).click();
  await expect(page.locator('#no-lower-bound')).toBeInViewport();
});

test('input, a file and arguments reach it as text, and survive a reload unrun', async ({
  page,
}) => {
  await program.getByLabel('Standard input').fill('<b>in</b>');
  await program.getByLabel('Arguments').fill('m.txt');
  await write(page, program, 'import sys\nprint(input(), open(sys.argv[1]).read())');
  await button(program, 'Add a file').click();
  await program.getByLabel('File name').fill('m.txt');
  await program.getByRole('textbox', { name: 'File contents' }).fill('#S#');
  await open(page, 'debugger/');
  await expect(program).toHaveAttribute('data-outcome', 'idle');
  await press(program, 'finished');
  await expect(log).toHaveText('<b>in</b> #S#');
});

test('dropped files make a program of their own, and the last one is still there', async ({
  page,
}) => {
  await write(page, program, 'mine = 1');
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
      return data;
    },
    {
      'reader.py': 'def read():\r\n    return open("maze.txt").read().split()\r\n',
      'solve.py': '\ufefffrom reader import read\r\nmaze = read()\r\nprint(maze)',
      'maze.txt': '..#\r\n#..\r\n',
    },
  );
  await program.locator('.cm-content').dispatchEvent('drop', { dataTransfer });
  const programs = page.getByRole('combobox', { name: 'Your programs' });
  await expect(programs).toHaveValue('solve');
  await press(program, 'finished');
  expect(await drawn(program)).toEqual(['..#', '#..']);

  // Stepping follows it into the other file, where an edit counts at the next run.
  await program.getByRole('slider').fill('1');
  await expect(button(program, 'reader.py')).toHaveAttribute('aria-pressed', 'true');
  await run(page, program, 'def read(): return 7', 'finished');
  await expect(log).toHaveText('7');

  await programs.selectOption('');
  await expectCode(program).toBe('mine = 1');
  await expect(button(program, 'reader.py')).toHaveCount(0);
});

test('a pasted data file joins the open program', async ({ page }) => {
  await write(page, program, 'maze = open("m.txt").read().split()');
  await program.locator('.cm-content').evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['.#\n..'], 'm.txt', { type: 'text/plain' }));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(button(program, 'm.txt')).toBeVisible();
  await press(program, 'finished');
  expect(await drawn(program)).toEqual(['.#', '..']);
  await button(program, 'Go to the start').click();
  await expect(program.getByText('The maze has not been made yet')).toBeVisible();
  await expect(program.locator('.board')).toBeHidden();
});

test('a file that is not text is refused, and changes nothing', async ({ page }) => {
  const before = await stored(page);
  await program.getByLabel('Open files').setInputFiles(fileOf('a.png', '\x89PNG\0'));
  await expect(program.getByRole('alert')).toContainText('a.png is not a text file');
  expect(await stored(page)).toEqual(before);
});

test('a named program is in every tab and both editions, and its deletion can be undone', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, 'zh-cn/write-your-own/');
  await button(page, 'New program').click();
  await page.getByLabel('Its name').fill('a/b 迷宫');
  await page.keyboard.press('Enter');
  await write(page, program, 'named = 1');
  await other.locator('.debugger select').selectOption('a/b 迷宫');
  await expectCode(other.locator('[data-code-cell=python-script]')).toBe('named = 1');

  await button(page, 'Delete').click();
  await expectCode(program).toContain('def walk');
  await page.getByRole('combobox', { name: 'Your programs' }).selectOption('a/b 迷宫');
  await button(page, 'Bring it back').click();
  await expectCode(program).toBe('named = 1');
});

test('the one file of the first release is still the first program’s', async ({ page }) => {
  await page.evaluate(() => {
    const texts = { script: 'print(open("m.txt").read())', 'script/file-name': 'm.txt' };
    for (const [id, code] of Object.entries({ ...texts, 'script/file-text': 'S.E' }))
      localStorage[`maze-notebook:code:${id}`] = JSON.stringify({ version: 1, code });
  });
  await open(page, 'debugger/');
  await press(program, 'finished');
  await expect(log).toHaveText('S.E');
});

test('Edit on a lesson’s Python runs it on the page’s maze, and saves nothing until it is kept', async ({
  page,
}) => {
  await write(page, program, 'mine = 1');
  const figure = await openFigure(page, 'stack-backtracking/?code=python');
  await cell(figure, 0, 0).click();
  const maze = (await drawn(figure)).map((row) => row.replace(/[SE]/g, '.'));
  const before = await stored(page);
  await button(figure, 'Edit').click();
  await expect(program).toHaveAttribute('data-outcome', 'finished', { timeout: 40_000 });
  expect(await drawn(program)).toEqual(maze);
  expect(await stored(page)).toEqual(before);

  // The same address is now only a link, and a link never runs by itself.
  await page.reload();
  await expectCode(program).toContain('stack');
  await expect(program).toHaveAttribute('data-outcome', 'idle');
  await page.getByRole('button', { name: /^Keep/ }).click();
  await open(page, 'debugger/');
  await expectCode(program).toContain('stack');
  await page.getByRole('combobox', { name: 'Your programs' }).selectOption('');
  await expectCode(program).toBe('mine = 1');
});

test('a long run is recorded for 250,000 steps, and then finishes', async ({ page }) => {
  await write(page, program, 'n = 0\nfor i in range(400000):\n    n += 1\nprint(n)');
  await press(program, 'finished');
  await expect(program).toContainText('The recording was cut after 250,000 steps');
  await expect(log).toHaveText('400000');
  await program.getByRole('slider').fill('200001');
  await expect(variables).toContainText('n = 100000');
});

test('a run is called endless only on proof, and can be stopped', async ({ page }) => {
  await write(page, program, 'print("before")\nn = 0\nwhile n < 2:\n    n = 1 - n');
  await press(program, 'gave-up');
  await expect(program).toContainText('The loop on line 3 never ends');
  await expect(log).toContainText('before');

  await write(page, program, 'n = 0\nwhile True:\n    n += 1');
  await press(program, 'gave-up');
  await expect(log).toContainText('It may be slow, or it may never end');
  await expect(program.locator('[data-finding]')).toHaveCount(0);

  await button(program, 'Run').click();
  await expect(program).toContainText('steps recorded');
  await press(program, 'stopped', 'Stop');
  await run(page, program, 'print(6 * 7)', 'finished');
  await expect(log).toHaveText('42');
});

test('each way to fail has a message that is true', async ({ page }) => {
  for (const [code, outcome, message] of [
    ['x = 1\nif x\n    pass', 'error', 'Line 2. Syntax error'],
    ['def f():\n    return [][0]\nf()', 'error', 'Line 2. IndexError'],
    ['print(1，2)', 'error', 'full-width'],
    ['if True:\nprint(1)', 'error', 'indented alike'],
    ['print(mase)', 'error', 'Check the spelling'],
    ['import java.util.*;\nclass Main {}', 'error', 'Java, which cannot run here'],
    ['import numpy as np', 'error', 'does not have NumPy'],
    ['import turtle', 'error', 'turtle draws in a window'],
    ['import tkinter as tk', 'error', 'tkinter draws in a window'],
    ['import pygame', 'error', 'pygame draws in a window'],
    ['import mystack', 'error', 'If it is your own, add its file'],
    ['def f(n):\n    f(n + 1)\nf(0)', 'gave-up', 'past the limit of 1'],
    ['n = 0\nwhile True:\n    n += 1\n    print(n)', 'gave-up', 'more than 20,000 lines'],
    ['class Solution:\n    def f(self): pass', 'finished', 'none of its functions was called'],
  ]) {
    await run(page, program, code, outcome);
    await expect(program).toContainText(message);
  }
});

test('NumPy is fetched from a site that has it, and only when it is imported', async ({ page }) => {
  const wheels = [];
  page.on('request', (request) => request.url().endsWith('.whl') && wheels.push(request.url()));
  await open(page, 'http://localhost:4572/school/maze/debugger/');
  await run(page, program, 'print(1)', 'finished');
  expect(wheels).toEqual([]);
  for (const code of ['import numpy as np', 'import sys, numpy as np']) {
    await run(page, program, `${code}\nprint(np.__version__)`, 'finished');
    await expect(log).toHaveText('stand-in');
  }
  expect(wheels).toHaveLength(1);
});

test('on a phone, stepping shows the line and moves nothing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await run(page, program, SEARCH, 'finished');
  await program.getByRole('slider').fill('3');
  const forward = button(program, 'Step forward');
  await forward.click();
  await expect(program.locator('.line-here')).toHaveText('r, c = queue.popleft()');
  const place = await forward.boundingBox();
  for (let count = 0; count < 12; count++) await forward.click();
  expect(await forward.boundingBox()).toEqual(place);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
