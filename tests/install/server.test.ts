import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'acorn';
import { expect, onTestFinished, test } from 'vitest';

/** The bundled server, on a small site of the test's own. */
async function serve() {
  const home = mkdtempSync(join(tmpdir(), 'server-'));
  cpSync('bin', `${home}/bin`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${home}/node_modules`);
  mkdirSync(`${home}/dist`);
  const files = { 'index.html': 'front', '404.html': 'lost', 'large.wasm': Buffer.alloc(2 ** 24) };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${home}/dist/${name}`, text);

  const server = spawn(process.execPath, [`${home}/bin/maze-notebook.mjs`, '--port', '0']);
  onTestFinished(() => {
    server.kill();
    rmSync(home, { recursive: true });
  });
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  return { address, dist: `${home}/dist`, pid: server.pid };
}

test.each([
  ['large.wasm', { range: 'bytes=5-2' }, 416],
  ['', { range: 'bytes=1-2' }, 206],
  ['', { 'if-match': '"another"' }, 412],
  ['%E0%A4%A', {}, 404],
  ['nowhere/', {}, 404],
])('/%s with %j gets %i, and the server goes on', async (path, headers, status) => {
  const { address } = await serve();
  expect((await fetch(address + path, { headers })).status).toBe(status);
  expect(await (await fetch(address)).text()).toBe('front');
});

test('the site can be rebuilt under the server', async () => {
  const { address, dist } = await serve();
  rmSync(dist, { recursive: true });
  expect((await fetch(address)).status).toBe(404);
  mkdirSync(dist);
  writeFileSync(`${dist}/index.html`, 'a longer front page');
  expect(await (await fetch(address)).text()).toBe('a longer front page');
});

test.runIf(process.platform === 'linux')('a cancelled download leaves no file open', async () => {
  const { address, pid } = await serve();
  const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
  const before = openFiles();
  for (let count = 0; count < 20; count++) {
    const [response] = await once(get(`${address}large.wasm`), 'response');
    response.destroy();
  }
  await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThan(before + 5);
});

test.each(['linux', 'win32'])(
  'on an old Node on %s, installing says which Node to get',
  (platform) => {
    const script = 'scripts/provide-node.mjs';
    // The last edition of the language that Node 18 knows whole.
    parse(readFileSync(script, 'utf8'), { ecmaVersion: 2022, sourceType: 'module' });
    const pretend = `Object.defineProperties(process, { version: { value: 'v18.0.0' }, platform: { value: '${platform}' } })`;
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', `data:text/javascript,${pretend}`, script],
      {
        env: { PATH: '' },
        encoding: 'utf8',
      },
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('Install Node 24')]);
  },
);
