import { readdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';
import { getManifest } from 'workbox-build';
import { bundle } from './bundle.mjs';

async function indexForSearch(folder) {
  const excludeSelectors = [
    '.widget',
    '.comparison',
    '.playground',
    '.bring',
    '.code-cell',
    '.debugger',
    '.cell-foot',
    '.listing',
    '.ways',
    '.read-in',
    '[data-code]:not([data-code~=python])',
    '.program',
    '.tabs',
    '.start',
    '.eyebrow',
    'details:not(.symptom) > summary',
    'figcaption small',
    'svg',
  ];
  const { index } = await pagefind.createIndex({ excludeSelectors });
  const added = await index.addDirectory({ path: folder });
  const written = await index.writeFiles({ outputPath: `${folder}pagefind` });
  await pagefind.close();
  const errors = [...added.errors, ...written.errors];
  if (errors.length > 0) throw new Error(errors.join('\n'));
  const parts = await readdir(`${folder}pagefind/index`);
  await writeFile(`${folder}pagefind/parts.json`, JSON.stringify(parts));
}

export async function keepForOffline(folder) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // Python and the compiler are large, so each is kept only once it has been used. Pagefind's own interface is not used.
    globIgnores: [
      '_astro/{python_,pyodide,clang-}*',
      '_astro/*.whl',
      'pagefind/*{ui,highlight}*',
      'sitemap*',
      'sw.js',
    ],
    dontCacheBustURLsMatching: /^_astro\//,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  const { code } = await bundle(
    fileURLToPath(new URL('../src/service-worker.ts', import.meta.url)),
  );
  await writeFile(
    `${folder}sw.js`,
    `self.__WB_MANIFEST=${JSON.stringify(manifestEntries)};${code}`,
  );
}

/** An Astro integration: indexes the built pages for search, and then lists everything for offline use. */
export const finishSite = {
  name: 'finish-site',
  hooks: {
    async 'astro:build:done'({ dir }) {
      await indexForSearch(fileURLToPath(dir));
      await keepForOffline(fileURLToPath(dir));
    },
  },
};
