import glue from 'pyodide/pyodide.asm.mjs?url';
import interpreter from 'pyodide/pyodide.asm.wasm?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles } from './messages';

/** Their names hold their hashes, so they change only with Pyodide itself. */
const FILES = { glue, interpreter, library };
/** About what they come to. A host that compresses them gives no true length. */
const BYTES = 13_400_000;
const CACHE = 'maze-notebook-python';

/** There is none on plain HTTP, or where storage is blocked. */
async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(CACHE).catch(() => undefined);
}

/** What this notebook has stored for an earlier version of Python. Others may share the cache. */
async function outdatedIn(cache: Cache): Promise<Request[]> {
  return (await cache.keys()).filter(({ url }) => {
    const { pathname } = new URL(url);
    const isOurs = pathname.startsWith(`${import.meta.env.BASE_URL}_astro/`);
    return isOurs && !Object.values(FILES).includes(pathname);
  });
}

/** Python's files. They are fetched once, and then kept for offline use. */
export async function pythonFiles(onProgress: (share: number) => void): Promise<PythonFiles> {
  const cache = await openCache();
  let received = 0;

  async function fileAt(url: string): Promise<ArrayBuffer> {
    const kept = await cache?.match(url);
    if (kept) return kept.arrayBuffer();
    onProgress(0);
    const response = await fetch(url);
    // Some hosts answer any address with a page, which must not be kept as Python.
    if (!response.ok || response.headers.get('content-type')?.includes('html'))
      throw new Error(`${url} could not be fetched`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onProgress(Math.min((received += chunk.length) / BYTES, 1));
        controller.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    await cache?.put(url, new Response(file)).catch(() => {});
    return file;
  }

  const [glue, interpreter, library] = await Promise.all(Object.values(FILES).map(fileAt));
  for (const request of cache ? await outdatedIn(cache) : []) await cache?.delete(request);
  return { glue, interpreter, library };
}

/** Someone who had Python offline still has it after a deployment that brings a newer one. */
export async function renewPython(): Promise<void> {
  const cache = await openCache();
  if (cache && (await outdatedIn(cache)).length > 0) await pythonFiles(() => {});
}
