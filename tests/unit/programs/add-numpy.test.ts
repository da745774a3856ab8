import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addWheel } from '../../../scripts/add-numpy.mjs';

test('a wheel is added only if it is there and has the hash that is expected', async () => {
  const server = createServer(({ url }, response) =>
    response.writeHead(url.startsWith('/full/wheel') ? 200 : 404).end(url),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const source = `http://127.0.0.1:${server.address().port}/full`;
  const folder = mkdtempSync(join(tmpdir(), 'wheels-'));
  const sha256 = createHash('sha256').update('/full/wheel-1.whl').digest('hex');
  const add = (name) => addWheel({ file_name: name, sha256 }, source, folder);

  await add('wheel-1.whl');
  await expect(add('wheel-2.whl')).rejects.toThrow('does not have the hash');
  await expect(add('other.whl')).rejects.toThrow('404');
  expect(readdirSync(folder)).toEqual(['wheel-1.whl']);
  expect(readFileSync(join(folder, 'wheel-1.whl'), 'utf8')).toBe('/full/wheel-1.whl');
});
