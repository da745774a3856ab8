#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { createServer, STATUS_CODES } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import serveStatic from 'serve-static';

const USAGE = 'Usage: maze-notebook [--port 4321] [--host localhost]';
const site = fileURLToPath(new URL('../dist/', import.meta.url));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  const options = {
    port: { type: 'string', short: 'p', default: process.env.PORT ?? '4321' },
    host: { type: 'string', default: 'localhost' },
    help: { type: 'boolean', short: 'h' },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

/** With no error, there is no such file. While the site is being rebuilt, 404.html is gone too. */
async function refuse(response, error) {
  if (response.headersSent) return response.destroy();
  const status = error ? (error.status ?? 500) : 404;
  const page = error ? undefined : await readFile(`${site}404.html`).catch(() => undefined);
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...error?.headers, 'content-type': 'text/html; charset=utf-8' });
  response.end(page ?? STATUS_CODES[status]);
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  fail(`A port is a number up to 65535, not "${port}".`);

const files = serveStatic(site);
const server = createServer((request, response) =>
  files(request, response, (error) => refuse(response, error)),
);
server.on('error', (error) =>
  fail(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Choose another, as in: maze-notebook --port ${Number(port) + 1}`
      : `Could not listen on ${host}, port ${port}: ${error.message}`,
  ),
);
server.listen(Number(port), host, () =>
  console.log(`Maze Notebook is at http://${host}:${server.address().port}/`),
);
