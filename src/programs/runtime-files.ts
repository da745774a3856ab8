import glue from 'pyodide/pyodide.asm.mjs?url';
import interpreter from 'pyodide/pyodide.asm.wasm?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles, Wheel } from './messages';

/** Their names hold their hashes, so they change only with Pyodide itself. */
const FILES = { glue, interpreter, library };
/** About what they come to. A host that compresses them gives no true length. */
const BYTES = 13_400_000;
const WHEEL_BYTES = 3_000_000;
/** The packages that the host has added, by their files' names. See scripts/add-numpy.mjs. */
const WHEELS = import.meta.glob<string>('@wheels/*.whl', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});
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
    return isOurs && !Object.values({ ...FILES, ...WHEELS }).includes(pathname);
  });
}

/** A file that is fetched once, and then kept for offline use. */
async function fileAt(url: string, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.arrayBuffer();
  onBytes(0);
  const response = await fetch(url);
  // Some hosts answer any address with a page, which must not be kept as Python.
  if (!response.ok || response.headers.get('content-type')?.includes('html'))
    throw new Error(`${url} could not be fetched`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  await cache?.put(url, new Response(file)).catch(() => {});
  return file;
}

function counting(total: number, onProgress: (share: number) => void): (count: number) => void {
  let received = 0;
  return (count) => onProgress(Math.min((received += count) / total, 1));
}

export async function pythonFiles(onProgress: (share: number) => void): Promise<PythonFiles> {
  const onBytes = counting(BYTES, onProgress);
  const [glue, interpreter, library] = await Promise.all(
    Object.values(FILES).map((url) => fileAt(url, onBytes)),
  );
  const cache = await openCache();
  for (const request of cache ? await outdatedIn(cache) : []) await cache?.delete(request);
  return { glue, interpreter, library };
}

/** NumPy, if a program imports it and this site has it. */
export async function wheelFor(
  texts: string[],
  onProgress: (share: number) => void,
): Promise<Wheel | undefined> {
  const [path, url] = Object.entries(WHEELS).find(([path]) => path.includes('/numpy-')) ?? [];
  if (!path || !url || !texts.some((text) => /\b(import|from)\s.*\bnumpy\b/.test(text)))
    return undefined;
  return {
    name: path.slice(path.lastIndexOf('/') + 1),
    bytes: await fileAt(url, counting(WHEEL_BYTES, onProgress)),
  };
}

/** Someone who had Python offline still has it after a deployment that brings a newer one. */
export async function renewPython(): Promise<void> {
  const cache = await openCache();
  if (cache && (await outdatedIn(cache)).length > 0) await pythonFiles(() => {});
}
