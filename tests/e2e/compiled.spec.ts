// C and C++ in the page, with the real compiler.
import AxeBuilder from '@axe-core/playwright';
import { globSync, statSync } from 'node:fs';
import {
  button,
  cell,
  drawn,
  expect,
  expectCode,
  open,
  openFigure,
  run,
  test,
  write,
} from './notebook';

test.describe.configure({ timeout: 120_000 });

const SEARCH = `#include <stdio.h>
int a[105][105], n, m;
struct { int i, j; } stack[100];
int top = -1;
int walk(int i, int j) {
  if (i < 1 || j < 1 || i > n || j > m || a[i][j]) return 0;
  a[i][j] = 2;
  top++;
  stack[top].i = i; stack[top].j = j;
  printf("at %d %d\\n", i, j);
  if ((i == n && j == m) || walk(i + 1, j) || walk(i, j + 1)) return 1;
  top--;
  return 0;
}
int main() {
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
  walk(1, 1);
}`;
const INPUT = '3 4\n0 0 1 0\n1 0 0 0\n0 0 1 0';

const programIn = (page) => page.locator('[data-code-cell=program]');
const fileOf = (name, ...parts) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.concat(parts.map((part) => Buffer.from(part))),
});

async function press(scope, outcome, name = 'Run') {
  await button(scope, name).click();
  await expect(scope).toHaveAttribute('data-outcome', outcome, { timeout: 60_000 });
}

let program, log;
test.beforeEach(async ({ page }) => {
  await open(page, 'debugger/');
  program = programIn(page);
  log = program.getByRole('log');
});

test('C is recognised, its download is announced, and its search is drawn from row 1', async ({
  page,
}) => {
  const fetched = [];
  page.on(
    'request',
    (request) => /clang|compiler/.test(request.url()) && fetched.push(request.url()),
  );
  await write(page, program, SEARCH);
  await expect(program).toHaveAttribute('data-language', 'c');
  await expect(program).toContainText('about 27 MB');
  await expect(button(program, 'main.c')).toBeVisible();
  expect(fetched).toEqual([]);

  await button(program, 'Run').click();
  await expect(program.getByRole('progressbar')).toBeVisible();
  await expect(log).toContainText('Line 16. The program asked for more input', { timeout: 60_000 });
  await program.getByRole('textbox', { name: 'Standard input' }).fill(INPUT);
  await press(program, 'finished');
  await expect(program).not.toContainText('27 MB');
  expect(await drawn(program)).toEqual(['..#.', '#...', '..#.']);
  await expect(cell(program, 1, 1)).toHaveAccessibleName(/2\D+2.*stack/);
  await expect(cell(program, 2, 1)).toHaveAttribute('data-marks', 'a');

  await log.getByText('at 1 2').click();
  await expect(program.locator('.lit')).toContainText('printf("at');
  await expect(program.getByRole('region', { name: 'Variables' })).toContainText(
    /walk\(\).*i = 1.*j = 2/,
  );
  await cell(program, 2, 3).click();
  await expect(program.locator('.touching')).toContainText('(3,4)');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('faults and endless runs are named, and the next program still runs', async ({ page }) => {
  const maze = 'int maze[2][3] = {{0, 0, 1}, {1, 0, 0}};\n';
  await run(
    page,
    program,
    `${maze}int main() {\n  for (int r = 0; ; r++) maze[r][1] += 2;\n}`,
    'error',
  );
  await expect(log).toContainText(
    'Line 3. maze[2][1] is out of bounds. The index is 2, but the length is 2',
  );
  await expect(program.locator('.faulty')).toContainText('for (int r');
  await expect(program.locator('.status')).toContainText('(2,1)');
  await expect(program.locator('.picture .tried')).not.toHaveCount(0);

  await run(
    page,
    program,
    'int main() {\nint n = 0;\nwhile (n < 2) {\nn = 1 - n;\n}\n}',
    'gave-up',
  );
  await expect(program).toContainText('The loop on line 3 never ends');
  await run(page, program, 'int f(int n) {\nreturn f(n);\n}\nint main() { f(0); }', 'gave-up');
  await expect(program).toContainText('The recursion never ends');

  await write(page, program, 'int main() { for (unsigned n = 0; ; n++); }');
  await button(program, 'Run').click();
  await expect(program).toContainText('The recording is full');
  await press(program, 'stopped', 'Stop');
  await run(
    page,
    program,
    '#include <iostream>\nint main() { std::cout << "\\033[31mred\\033[0m."; }',
    'finished',
  );
  await expect(log).toHaveText('red.');
});

test('a right program that recurses through every cell of a 60x60 maze finishes', async ({
  page,
}) => {
  await run(
    page,
    program,
    `#include <iostream>
#include <vector>
using namespace std;
struct Point { int x, y; };
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0}, deepest;
bool solve(vector<vector<int>> &maze, vector<vector<bool>> &seen, vector<Point> &path, Point p) {
  if (p.x < 0 || p.y < 0 || p.x >= maze.size() || p.y >= maze[0].size()) return false;
  if (maze[p.x][p.y] == 1 || seen[p.x][p.y]) return false;
  seen[p.x][p.y] = true;
  path.push_back(p);
  deepest = max(deepest, (int)path.size());
  for (int i = 0; i < 4; i++)
    if (solve(maze, seen, path, {p.x + dx[i], p.y + dy[i]})) return true;
  path.pop_back();
  return false;
}
int main() {
  vector<vector<int>> maze(60, vector<int>(60));
  vector<vector<bool>> seen(60, vector<bool>(60));
  vector<Point> path;
  solve(maze, seen, path, {0, 0});
  cout << deepest;
}`,
    'finished',
  );
  await expect(log).toHaveText('3600');
});

test('a chosen language lasts through a reload, and not through another program', async ({
  page,
}) => {
  await write(page, program, SEARCH);
  await button(program, 'C++').click();
  await page.reload();
  await expect(program).toHaveAttribute('data-language', 'cpp');
  await write(page, program, '#include <stdio.h>\nint main() { return 0; }');
  await expect(program).toHaveAttribute('data-language', 'c');
  await write(page, program, 'public class Main {\n}');
  await expect(program).toContainText('This is Java, which cannot run here.');
  await button(program, 'Reset the code').click();
  await expect(program).toHaveAttribute('data-language', 'python');
});

test('files in GBK open as a program, in Chinese, and what it writes is shown', async ({
  page,
}) => {
  await open(page, 'zh-cn/debugger/');
  const mazeInGbk = [0xc3, 0xd4, 0xb9, 0xac];
  await program
    .locator('input[type=file]')
    .setInputFiles([
      fileOf('name.h', '#define NAME "', mazeInGbk, '"\r\n'),
      fileOf(
        '作业.c',
        '#include <stdio.h>\r\n#include "name.h"\r\nint main() {\r\nfputs(NAME, fopen("out.txt", "w"));\r\nputs("完")；\r\n}',
      ),
    ]);
  await expect(program.getByRole('alert')).toContainText('name.h');
  await program.getByRole('button', { name: 'GBK 迷宫' }).click();
  await expect(page.getByRole('combobox', { name: '我的程序' })).toHaveValue('作业');
  await press(program, 'error', '运行');
  await expect(log).toContainText('第 5 行：； 是中文标点');
  await program.locator('.faulty').click();
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(';');
  await press(program, 'finished', '运行');
  await expect(log).toHaveText('完');
  await expect(program.locator('.written')).toContainText(/out\.txt\s*迷宫/);
});

test('Edit on a listing waits for Run while there is a download, and then runs at once', async ({
  page,
}) => {
  await button(await openFigure(page, 'stack-backtracking/?code=c'), 'Edit').click();
  await expect(program).toContainText('about 27 MB');
  await expect(program).toHaveAttribute('data-outcome', 'idle');
  await press(program, 'finished');
  await expect(program.getByRole('checkbox', { name: 'stack' })).toBeVisible();

  await button(await openFigure(page, 'breadth-first/?code=cpp'), 'Edit').click();
  await expect(program).toHaveAttribute('data-outcome', 'finished', { timeout: 60_000 });
  await expect(program).toHaveAttribute('data-language', 'cpp');
  await expect(program.getByRole('checkbox', { name: 'came_from' })).toBeVisible();
});

test('an exercise is answered in C, and its failure is stepped through', async ({ page }) => {
  await open(page, 'write-your-own/?code=c');
  const exercise = page.locator('[data-exercise=neighbours] [data-code-cell=c]');
  const answer = (test) => `typedef struct { int row, col; } Cell;
int open_neighbours(int rows, int cols, int grid[rows][cols], int row, int col, Cell cells[]) {
  int count = 0;
  for (int i = 1; i < 9; i += 2) {
    int r = row + i / 3 - 1, c = col + i % 3 - 1;
    if (${test} && r < rows && c < cols && grid[r][c]) cells[count++] = (Cell){r, c};
  }
  return count;
}`;
  await expectCode(exercise).toContain('int open_neighbours(');
  await run(page, exercise, answer('r >= 0 && c >= 0'), 'passed');
  await run(page, exercise, answer('c >= 0'), 'error');
  await expect(exercise).toContainText('indexes past the edge');
  await button(exercise, 'Step through this').click();
  await expect(log).toContainText('Line 6. grid[-1][0] is out of bounds', { timeout: 60_000 });
});

test('a compiler that cannot start is reported, and the code is kept', async ({ page }) => {
  await page.route('**/clang-llvm*', (route) => route.fulfill({ body: 'not a compiler' }));
  await run(page, program, SEARCH, 'error');
  await expect(log).toContainText('could not start');
  await page.reload();
  await expectCode(program).toContain('int walk(');

  // What would not start is not kept.
  await page.unroute('**/clang-llvm*');
  await run(page, program, 'int main() { return 0; }', 'finished');
});

test('no file of the site is over 25 MB', () => {
  const sizes = globSync('.sites/root/**/*.*').map((file) => statSync(file).size);
  expect(Math.max(...sizes)).toBeGreaterThan(20e6);
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});
