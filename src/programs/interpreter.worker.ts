import { loadPyodide } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import { FUNCTION_NAMES } from '../practice/exercises/names';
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

async function start({ glue, interpreter, library }: PythonFiles, post: Post): Promise<Python> {
  limitMemory();
  // Pyodide fetches by fixed names, and is handed the files for as long as it is loading.
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(String(url).endsWith('.wasm') ? interpreter : library, {
      headers: { 'content-type': 'application/wasm' },
    });
  const pyodide = await loadPyodide({
    indexURL: 'pyodide:/',
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: await importText(new TextDecoder().decode(glue), 'pyodide.asm.mjs'),
  });
  self.fetch = fetch;
  return pythonOn(pyodide, post);
}

export default serve(start, (python, request, post) => {
  if (request.kind === 'script') return python.runScript(request);
  if (request.kind !== 'check') throw new Error('Listings are TypeScript');
  const subject = python.subject(request.code, FUNCTION_NAMES[request.exercise].python);
  return checkHere(request.exercise, subject, post);
});
