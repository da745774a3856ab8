// Fetches the NumPy that was built for our Pyodide into wheels/, from where the next build takes it.
import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import lock from 'pyodide/pyodide-lock.json' with { type: 'json' };
import pyodide from 'pyodide/package.json' with { type: 'json' };

/** Nothing is written unless the file has the hash that is expected. */
export async function addWheel({ file_name: name, sha256 }, source, folder) {
  const response = await fetch(new URL(name, source.replace(/\/?$/, '/')));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (createHash('sha256').update(bytes).digest('hex') !== sha256)
    throw new Error(`${response.url} does not have the hash that Pyodide's lock file gives.`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), bytes);
}

if (import.meta.main) {
  const source = process.argv[2] ?? `https://cdn.jsdelivr.net/pyodide/v${pyodide.version}/full/`;
  try {
    await addWheel(lock.packages.numpy, source, join(import.meta.dirname, '../wheels'));
    console.log(`Added NumPy ${lock.packages.numpy.version}. Now run: npm run build`);
  } catch (error) {
    console.error(`NumPy was not added. ${error.message}`);
    process.exitCode = 1;
  }
}
