// Not the shared `test`: each request that the browser refuses is an error in the console.
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, open, run } from './notebook';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ timeout: 120_000 });

/** A server of the test's own that would answer anyone, and notes every connection. */
let server, connections, address;
test.beforeEach(async ({ page }) => {
  connections = 0;
  server = createServer((_, response) =>
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end('1'),
  ).on('connection', () => connections++);
  await once(server.listen(0, 'localhost'), 'listening');
  address = `localhost:${server.address().port}`;
  await open(page, 'write-your-own/');
});
test.afterEach(() => server.close().closeAllConnections());

const script = (page) => page.locator('[data-code-cell=python-script]');

async function typescript(page) {
  await button(page, 'TypeScript').first().click();
  return page.locator('[data-code-cell]').first();
}

/** JavaScript that tries each way out, and then names those that are not open to it. */
const attempts = (address) => `
  const ways = {
    fetch: () => fetch('http://${address}/', { mode: 'no-cors' }),
    request: () => { const r = new XMLHttpRequest(); r.open('GET', 'http://${address}/', false); r.send(); },
    socket: () => new WebSocket('ws://${address}/'),
    events: () => new EventSource('http://${address}/'),
    module: () => Function('return import("http://${address}/a.js")')(),
    font: () => new FontFace('a', 'url(http://${address}/a.woff)').load(),
    worker: () => new Worker('data:text/javascript,fetch("http://${address}/")'),
    caches: () => caches.open('planted'),
    database: () => indexedDB.open('planted'),
    files: () => navigator.storage.getDirectory().then((root) => root.getFileHandle('planted', { create: true })),
  };
  for (const way of Object.values(ways)) try { Promise.resolve(way()).catch(() => {}); } catch {}
`;

async function expectNothingGotOut(page) {
  // The page's own request is the control: it does arrive, and after any that were made before it.
  await page.evaluate((address) => fetch(`http://${address}/`), address);
  expect(connections).toBe(1);
  const planted = await page.evaluate(async () => [
    ...(await caches.keys()),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await Array.fromAsync((await navigator.storage.getDirectory()).keys())),
  ]);
  expect(planted).not.toContain('planted');
}

test('TypeScript reaches no server, storage or cache', async ({ page }) => {
  const cell = await typescript(page);
  await run(page, cell, `${attempts(address)}console.log(self.origin);`, 'error');
  await expectNothingGotOut(page);
  await expect(cell.getByRole('log')).toContainText('null');
});

test('Python reaches no server, storage or cache', async ({ page }) => {
  await run(
    page,
    script(page),
    `import js\njs.eval(${JSON.stringify(attempts(address))})\nprint(js.origin)`,
    'finished',
  );
  await expect(script(page).getByRole('log')).toHaveText('null');
  await run(
    page,
    script(page),
    `from pyodide.http import open_url\nopen_url("http://${address}/")`,
    'error',
  );
  await expectNothingGotOut(page);
});

test('what one run of TypeScript leaves behind does not reach the next', async ({ page }) => {
  const cell = await typescript(page);
  await run(page, cell, 'globalThis.left = 1;', 'error');
  await run(page, cell, 'console.log(typeof left); function openNeighbours() {}', 'failed');
  await expect(cell.getByRole('log')).toContainText('undefined');
});

test('TypeScript that allocates without end is stopped, with its line', async ({ page }) => {
  const cell = await typescript(page);
  await run(
    page,
    cell,
    'const a = [];\nwhile (true) a.push(new Array(100000).fill(0));',
    'gave-up',
  );
  await expect(cell.getByRole('log')).toContainText(
    'Line 2. Stopped, because it took far too much memory',
  );
});

test('Python that allocates without end is stopped, and the next run works', async ({ page }) => {
  for (const code of [
    'a = []\nwhile True: a.append([0] * 100000)',
    'f = open("a", "w")\nwhile True: f.write("x" * 1000000)',
  ]) {
    await run(page, script(page), code, 'gave-up');
    await expect(script(page).getByRole('log')).toContainText(
      'Line 2. Stopped, because it took far too much memory',
    );
    await run(page, script(page), 'print(len([0] * 20_000_000))', 'finished');
  }
});
