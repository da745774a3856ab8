import glue from 'pyodide/pyodide.asm.mjs?url';
import interpreter from 'pyodide/pyodide.asm.wasm?url';
import library from 'pyodide/python_stdlib.zip?url';
import llvm from 'virtual:clang/llvm';
import system from 'virtual:clang/system';
import type { Wheel } from './messages';

/** What a language needs, which is fetched when it is first used and then kept. */
interface Download {
  /** Their names hold their hashes, so they change only with the language itself. */
  files: Record<string, string>;
  /** About what they come to. A host that compresses them gives no true length. */
  bytes: number;
  cache: string;
}

export const PYTHON: Download = {
  files: { glue, interpreter, library },
  bytes: 13_400_000,
  cache: 'maze-notebook-python',
};
export const COMPILER: Download = {
  files: { llvm, system },
  bytes: 27_000_000,
  cache: 'maze-notebook-compiler',
};

const WHEEL_BYTES = 3_000_000;
/** The packages that the host has added, by their files' names. See scripts/add-numpy.mjs. */
const WHEELS = import.meta.glob<string>('@wheels/*.whl', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** There is none on plain HTTP, or where storage is blocked. */
async function openCache({ cache }: Download): Promise<Cache | undefined> {
  return globalThis.caches?.open(cache).catch(() => undefined);
}

/** What this notebook has stored for an earlier version. Others may share the cache. */
async function outdatedOf(download: Download): Promise<Request[]> {
  const cache = await openCache(download);
  return ((await cache?.keys()) ?? []).filter(({ url }) => {
    const { pathname } = new URL(url);
    const isOurs = pathname.startsWith(`${import.meta.env.BASE_URL}_astro/`);
    return isOurs && !Object.values({ ...download.files, ...WHEELS }).includes(pathname);
  });
}

/** A file that is fetched once, and then kept for offline use. */
async function fileAt(
  download: Download,
  url: string,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer> {
  const cache = await openCache(download);
  const kept = await cache?.match(url);
  if (kept) return kept.arrayBuffer();
  onBytes(0);
  const response = await fetch(url);
  // Some hosts answer any address with a page, which must not be kept as the file.
  if (!response.ok || response.headers.get('content-type')?.includes('html'))
    throw new Error(`${url} could not be fetched`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // The compiler's files are gzipped. Anything else in their place would spoil every later run.
  if (download === COMPILER && new Uint8Array(file)[0] !== 0x1f) return file;
  await cache?.put(url, new Response(file)).catch(() => {});
  return file;
}

function counting(total: number, onProgress: (share: number) => void): (count: number) => void {
  let received = 0;
  return (count) => onProgress(Math.min((received += count) / total, 1));
}

export async function filesOf(
  download: Download,
  onProgress: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const onBytes = counting(download.bytes, onProgress);
  const files = await Promise.all(
    Object.entries(download.files).map(async ([name, url]) => [
      name,
      await fileAt(download, url, onBytes),
    ]),
  );
  const cache = await openCache(download);
  for (const request of await outdatedOf(download)) await cache?.delete(request);
  return Object.fromEntries(files);
}

/** Whether a run could start with nothing to fetch. */
export async function isKept(download: Download): Promise<boolean> {
  const cache = await openCache(download);
  return (await Promise.all(Object.values(download.files).map((url) => cache?.match(url)))).every(
    Boolean,
  );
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
    bytes: await fileAt(PYTHON, url, counting(WHEEL_BYTES, onProgress)),
  };
}

/** Someone who had a language offline still has it after a deployment that brings a newer one. */
export async function renewDownloads(): Promise<void> {
  for (const download of [PYTHON, COMPILER])
    if ((await outdatedOf(download)).length > 0) await filesOf(download, () => {});
}
