// A short tour of the built site in the browsers that Playwright cannot drive.
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, Key } from 'selenium-webdriver';
import sirv from 'sirv';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS } from './drivers';

const asked = [];
const files = sirv('dist');
const server = createServer((request, response) => {
  asked.push(request.url);
  files(request, response);
});
await once(server.listen(0, 'localhost'), 'listening');
afterAll(() => server.close().closeAllConnections());
const root = `http://localhost:${server.address().port}/`;

describe.each(Object.keys(BROWSERS))('in %s', { timeout: 400_000 }, (browser) => {
  const folder = mkdtempSync(join(tmpdir(), 'tour-'));
  let driver;
  beforeAll(async () => {
    const session = await BROWSERS[browser](folder);
    ({ driver } = session);
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await driver.manage().setTimeouts({ implicit: 20_000 });
    return () => session.end().finally(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  }, 60_000);

  const soon = (look) => expect.poll(look, { timeout: 130_000, interval: 100 });
  const inPage = (action, ...values) => driver.executeScript(action, ...values);
  const find = (selector) => driver.findElement(By.css(selector));
  const text = (selector) => find(selector).getText();
  const moves = () => find('[data-solver]').getAttribute('data-moves');

  async function open(path) {
    await driver.get(root + path);
    await soon(() => inPage(() => document.querySelector('astro-island[ssr][client=load]'))).toBe(
      null,
    );
  }

  async function click(element) {
    await inPage((element) => element.scrollIntoView({ block: 'center' }), element);
    await element.click();
  }

  const press = async (name, within = '') =>
    click(await driver.findElement(By.xpath(`${within}//button[normalize-space()="${name}"]`)));

  /** Runs code in the first exercise, and gives what is then said about it. */
  async function attempt(code) {
    const cell = '[data-code-cell]';
    await click(await find(`${cell} .code-box`));
    const editor = await find(`${cell} .cm-content`);
    await editor.sendKeys(Key.chord(Key.CONTROL, 'a'));
    await inPage(pasteInto, editor, code);
    await press('Run');
    await soon(() => find(cell).getAttribute('data-outcome')).not.toMatch(/idle|running/);
    return text(`${cell} .result-side`);
  }

  /** WebDriver cannot fill the system's clipboard, so this makes the event that a paste would. */
  function pasteInto(element, pasted) {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => pasted, types: ['text/plain'], files: [] };
    element.dispatchEvent(event);
  }

  test('a lesson has its colours, icons, numbers and menus', async () => {
    await open('stack-backtracking/');
    const seen = await inPage(() => {
      const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
      const icon = style('[data-icon=play]', '::before');
      return {
        fills: [style('.picture .open').fill, style('.picture .wall').fill],
        icon: (icon.maskImage ?? icon.webkitMaskImage).slice(0, 4),
        roomForSentence: parseFloat(style('.narration').minHeight) > 40,
        languagesShown: [...document.querySelector('main p [data-code]').parentNode.children]
          .filter((words) => words.dataset.code && words.offsetHeight)
          .map((words) => words.dataset.code),
      };
    });
    expect(seen).toEqual({
      fills: ['rgb(255, 255, 255)', 'rgb(57, 70, 92)'],
      icon: 'url(',
      roomForSentence: true,
      languagesShown: ['python'],
    });
    expect(
      await inPage(() => {
        const caption = document.querySelectorAll('figcaption')[1];
        return getComputedStyle(caption, '::before').content.replace(
          'attr(data-number)',
          caption.dataset.number,
        );
      }),
    ).toMatch(/^\W+2\W+$/);

    expect(await find('#contents').isDisplayed()).toBe(false);
    await soon(() => inPage(() => 'popover' in document.body)).toBe(true);
    await press('Contents');
    await soon(() => find('#contents').isDisplayed()).toBe(true);
  });

  test('C is chosen, and its listing lights in step', async () => {
    await open('stack-backtracking/');
    await click(await find('.code-language [value=c]'));
    await click(await find('[aria-label="Next turning point"]'));
    await soon(() => text('[data-listing=c] [aria-current=step]')).toContain('size--;');
    const [lit, unlit] = await inPage(() =>
      ['.line.lit > *', '.line:not(.lit) > *'].map(
        (line) => getComputedStyle(document.querySelector(line)).backgroundColor,
      ),
    );
    expect(lit).not.toBe(unlit);
  });

  test('a phrase moves the exit, shows the result in the margin and is undone', async () => {
    await open('stack-backtracking/');
    await click(await driver.findElement(By.xpath('//*[text()="move the exit to (5,5)"]')));
    await soon(moves).toBe('26');
    await soon(() => text('.companion')).toContain('Reached the exit in 26 moves.');
    await click(await find('.undo-deed'));
    await soon(moves).toBe('16');
  });

  test('an edit reruns the search, and is still there after a reload', async () => {
    await open('stack-backtracking/');
    await click(await find('[data-row="7"][data-col="5"]'));
    await soon(moves).toBe('20');
    await open('stack-backtracking/');
    await soon(moves).toBe('20');
  });

  test('a paste and a PNG are read, and a maze is downloaded', async () => {
    await open('playground/');
    await inPage(pasteInto, await find('main'), '🚶⬜️⬛️\n⬛️⬜️⬛️\n⬛️⬜️⬜️');
    await soon(moves).toBe('4');

    const picture = await inPage(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 24 });
      ['#.###', '#...#', '###.#'].forEach((line, row) =>
        [...line].forEach(
          (cell, col) => cell === '#' && canvas.getContext('2d').fillRect(col * 8, row * 8, 8, 8),
        ),
      );
      return canvas.toDataURL().split(',')[1];
    });
    writeFileSync(`${folder}/maze.png`, picture, 'base64');
    await find('input[type=file]').sendKeys(`${folder}/maze.png`);
    await soon(() => text('.reading-view')).toContain('3 rows by 5 columns');

    await press('Export');
    await press('Character art');
    await press('Download');
    await soon(() =>
      globSync(`${folder}/**/maze.txt*`).map((file) => readFileSync(file, 'utf8')),
    ).toContain('#S###\n#...#\n###E#\n');
  });

  test('a large maze is solved in a worker', async () => {
    await open('playground/');
    await inPage(
      pasteInto,
      await find('main'),
      `S${'.'.repeat(99)}\n`.concat(`${'.'.repeat(100)}\n`.repeat(98), '.'.repeat(99), 'E'),
    );
    await soon(moves).toBe('198');
  });

  test('C and C++ are compiled, drawn and stopped at their faults', async () => {
    await open('debugger/');
    const fill = `int maze[60][60];
void fill(int r, int c) {
  if (r < 0 || c < 0 || r > 59 || c > 59 || maze[r][c]) return;
  maze[r][c] = 2;
  fill(r, c + 1); fill(r, c - 1); fill(r + 1, c);
}
int main() { maze[0][59] = maze[59][0] = 1; fill(0, 0); }`;
    expect(await attempt(fill)).toContain('The program finished.');
    expect(await attempt(fill.replace('= 2', '= 0'))).toContain('Recursion went deeper');
    expect(await attempt('int main() {\nint n = 0;\nreturn 1 / n; }')).toContain(
      'Line 3. This divides by zero',
    );
    const said = await attempt(`#include <iostream>
#include <vector>
int main() {
  std::vector<std::vector<int>> maze{{0, 1}, {0, 0}};
  std::cout << "looking";
  return maze[-1][0];
}`);
    expect(said).toContain('looking');
    expect(said).toContain('Line 6. maze[-1][0] is out of bounds');
  });

  test('Python’s error has its line and its diagnosis, and Python reaches no server', async () => {
    await open('write-your-own/?code=python');
    const said = await attempt(
      'def open_neighbours(grid, row, col):\n    return grid[row + 9][col]',
    );
    expect(said).toContain('indexes past the edge');
    expect(said).toContain('Line 2. IndexError');
    expect(
      await attempt(`from pyodide.http import open_url\nprint('tried')\nopen_url("${root}leak")`),
    ).toContain('tried');
    expect(await attempt('a = []\nwhile True: a.append([0] * 10**8)')).toContain('too much memory');
    expect(asked).not.toContain('/leak');
  });

  test('TypeScript’s errors have their lines and diagnoses, and it reaches no server', async () => {
    await open('write-your-own/');
    await press('TypeScript');
    const inFunction = (body) =>
      attempt(`function openNeighbours(grid, row, col) {\n  ${body};\n}`);
    for (const body of ['const cell = grid[row + 9][col]', 'grid[row - 9][col] = 1']) {
      const said = await inFunction(body);
      expect(said).toContain('indexes past the edge');
      expect(said).toContain('Line 2. TypeError');
    }
    expect(await inFunction('return 1 + openNeighbours(grid, row, col)')).toContain(
      'recursion goes too deep',
    );
    expect(await inFunction('const a = []; while (true) a.push(Array(1e5).fill(0))')).toContain(
      'Line 2. Stopped',
    );
    expect(
      await inFunction(
        `console.log('tried'); const request = new XMLHttpRequest(); request.open('GET', '${root}leak', false); request.send()`,
      ),
    ).toContain('tried');
    expect(asked).not.toContain('/leak');
  });
});
