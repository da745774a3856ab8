import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, globSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { host } from './host';
import { button, cell, CHINESE_PAGES, open, openFigure, PAGES, run } from './notebook';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ timeout: 180_000 });

async function visitFrontPage(page, root) {
  await open(page, root);
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, {
    timeout: 90_000,
  });
}

function listForOffline(folder) {
  const finish = `const { keepForOffline } = await import('${pathToFileURL('scripts/finish-site.mjs')}'); await keepForOffline(process.argv[1]);`;
  execFileSync(process.execPath, ['--input-type=module', '-e', finish, `${folder}/school/maze/`]);
}

async function runPython(page, root) {
  await open(page, `${root}write-your-own/`);
  const script = page.locator('[data-code-cell=python-script]');
  await button(script, 'Run').click();
  await expect(script).not.toHaveAttribute('data-outcome', /idle|running/, { timeout: 60_000 });
  return script.getByRole('log');
}

test('after one visit, every page and widget works with the host gone, but Python was not fetched', async ({
  page,
}) => {
  const { root, asked, close } = await host('.sites/nested');
  await visitFrontPage(page, root);
  close();
  const besidesListings = asked.filter((url) => !url.startsWith('/school/maze/code/'));
  expect(besidesListings.filter((url) => /python|pyodide|clang/.test(url))).toEqual([]);

  for (const path of [...PAGES, ...CHINESE_PAGES]) {
    await open(page, root + path);
    await expect(page.locator('h1')).toBeVisible();
  }
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('回溯');
  await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();

  await open(page, `${root}playground/`);
  await page.getByRole('textbox').fill('S.#\n..E');
  await expect(page.locator('[data-solver]')).toHaveAttribute('data-moves', '3');

  const figure = await openFigure(page, `${root}a-star/?code=typescript`);
  await button(figure, 'Edit').click();
  await button(figure, 'Run').click();
  await expect(figure).toContainText('running your code');
  await expect(await runPython(page, root)).toContainText('could not be fetched');
});

test('Python is kept once it has been used', async ({ page }) => {
  const { root, close } = await host('.sites/nested');
  await expect(await runPython(page, root)).toContainText('found');
  await visitFrontPage(page, root);
  close();
  await expect(await runPython(page, root)).toContainText('found');
});

test('the compiler is kept once it has been used, under a sub-path too', async ({ page }) => {
  test.slow();
  const { root, close } = await host('.sites/nested');
  const program = page.locator('[data-code-cell]');
  await open(page, `${root}debugger/`);
  await run(page, program, 'int main() { return 0; }', 'finished');
  await visitFrontPage(page, root);
  close();
  await open(page, `${root}debugger/`);
  await run(page, program, '#include <iostream>\nint main() { std::cout << 6 * 7; }', 'finished');
  await expect(program.getByRole('log')).toHaveText('42');
});

test('a new deployment reaches a returning reader, whose work stays', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync('.sites/nested', folder, { recursive: true });
  const { root, close } = await host(folder);
  await visitFrontPage(page, root);
  const figure = await openFigure(page, `${root}stack-backtracking/`);
  await cell(figure, 7, 5).click();
  await page.waitForLoadState('networkidle');

  function deploy(word) {
    const lesson = `${folder}/school/maze/stack-backtracking/index.html`;
    writeFileSync(lesson, readFileSync(lesson, 'utf8').replace('<h1>', `<h1>${word}: `));
    listForOffline(folder);
  }

  // A page that is open when the browser finds a deployment offers to reload.
  deploy('Revised');
  await expect(async () => {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, 'Reload')).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
  await button(page, 'Reload').click();
  await expect(page.locator('h1')).toContainText('Revised');

  // One made while the reader is away arrives by visiting alone.
  await page.goto('about:blank');
  // The browser checks once more as a page is left. That must not find this deployment.
  await page.waitForTimeout(3000);
  deploy('Again');
  await open(page, `${root}stack-backtracking/`);
  await button(page, 'Reload').click({ timeout: 60_000 });
  await expect(page.locator('h1')).toContainText('Again');
  await expect(figure).toHaveAttribute('data-moves', '20');
  close();
});

test('offline, an address without its slash opens, and an unknown one gets the notebook’s own page', async ({
  page,
}) => {
  const { root, close } = await host('.sites/nested');
  await visitFrontPage(page, root);
  close();
  await page.goto(`${root}a-star#recap`);
  await expect(page).toHaveURL(`${root}a-star/#recap`);
  expect((await page.goto(`${root}nowhere/`)).status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('No route to this page');
});

test('a host that refuses the search index’s file types still gives offline lessons', async ({
  page,
}) => {
  const { root, close } = await host('.sites/nested', /\.(pf_\w+|pagefind)$/);
  await visitFrontPage(page, root);
  close();
  await open(page, `${root}a-star/`);
  await expect(page.locator('[data-solver]').first()).toBeVisible();
});

for (const [what, changed] of [
  ['its worker', /^(interpreter|python)\.worker/],
  ['Python itself', /^python_stdlib/],
]) {
  test(`Python stays offline through a deployment that changes ${what}`, async ({ page }, info) => {
    const folder = info.outputPath('site');
    cpSync('.sites/nested', folder, { recursive: true });
    const { root, close } = await host(folder);
    await visitFrontPage(page, root);
    await expect(await runPython(page, root)).toContainText('found');
    await page.waitForLoadState('networkidle');

    // A changed file has another name, and so has each file that leads to it.
    const assets = `${folder}/school/maze/_astro/`;
    const renamed = globSync('*.*', { cwd: assets }).filter(
      (name) => changed.test(name) || /^[^.]+\..*\.js$/.test(name),
    );
    const fresh = (name) => name.replace(/\.\w+$/, 'b$&');
    for (const file of globSync(`${folder}/**/*.{html,js}`))
      writeFileSync(
        file,
        renamed.reduce(
          (text, name) => text.replaceAll(name, fresh(name)),
          readFileSync(file, 'utf8'),
        ),
      );
    for (const name of renamed) renameSync(assets + name, assets + fresh(name));
    listForOffline(folder);

    await expect(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(button(page, 'Reload')).toBeVisible({ timeout: 5000 });
    }).toPass({ timeout: 60_000 });
    await button(page, 'Reload').click();
    const isKept = (name) =>
      page.evaluate(
        async (url) => !!(await caches.match(url, { ignoreSearch: true })),
        `${root}_astro/${fresh(name)}`,
      );
    await expect
      .poll(() => isKept(renamed.find((name) => changed.test(name))).catch(() => false))
      .toBe(true);
    close();
    await expect(await runPython(page, root)).toContainText('found');
  });
}
