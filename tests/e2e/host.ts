import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** A host of the test's own, under a sub-path, that can refuse files and really be taken away. */
export async function host(folder, refused) {
  const asked = [];
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    asked.push(request.url);
    if (refused?.test(request.url.split('?')[0])) response.writeHead(404).end();
    else files(request, response);
  });
  await once(server.listen(0, 'localhost'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { root: `http://localhost:${server.address().port}/school/maze/`, asked, close };
}
