import { loadPyodide, type PyodideAPI } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import { functionName } from '../practice/exercises/names';
import { importText } from './data-url';
import type { PythonFiles } from './messages';
import { pythonOn, type Python } from './python';
import { checkHere, serve, type Post } from './serve';

const MOST_MEMORY = 256 * 2 ** 20;
const WASM_PAGE = 2 ** 16;

/** Past the limit, growing fails as it does on a full machine, and Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Pyodide fetches by fixed names, and is handed the files for as long as it is loading them. */
async function withFiles<Result>(
  fileAt: (url: string) => ArrayBuffer,
  load: () => Promise<Result>,
): Promise<Result> {
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(fileAt(String(url)), { headers: { 'content-type': 'application/wasm' } });
  try {
    return await load();
  } finally {
    self.fetch = fetch;
  }
}

async function start(
  { glue, interpreter, library }: PythonFiles,
  post: Post,
): Promise<[PyodideAPI, Python]> {
  limitMemory();
  const createPyodideModule = await importText<never>(
    new TextDecoder().decode(glue),
    'pyodide.asm.mjs',
  );
  const pyodide = await withFiles(
    (url) => (url.endsWith('.wasm') ? interpreter : library),
    () =>
      loadPyodide({
        indexURL: 'pyodide:/',
        lockFileContents: JSON.stringify({ info, packages: {} }),
        createPyodideModule,
      }),
  );
  return [pyodide, pythonOn(pyodide, post)];
}

export default serve(start, async ([pyodide, python], request, post) => {
  if (request.kind === 'listing') throw new Error('Listings are TypeScript');
  const { wheel } = request;
  if (wheel && !pyodide.loadedPackages.numpy) {
    await withFiles(
      () => wheel.bytes,
      () => pyodide.loadPackage(`pyodide:/${wheel.name}`, { messageCallback() {} }),
    );
    // Once, and before any program, since it is slow and cannot be imported twice.
    post({ type: 'pulse' });
    python.keep('numpy');
    post({ type: 'pulse' });
  }
  if (request.kind === 'script') return python.runScript(request);
  if (request.kind === 'test') return python.test(request);
  const subject = python.subject(request.code, functionName(request.exercise, 'python'));
  return checkHere(request.exercise, subject, post);
});
