import { build } from 'vite';
import { TARGETS } from './targets.mjs';

/** A module and all that it imports, as one classic script. Its exports become the variable `bundle`. */
export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: TARGETS,
      write: false,
      lib: { entry, formats: ['iife'], name: 'bundle' },
      // Pyodide mentions Node's modules, in branches that a browser never takes.
      rolldownOptions: { external: [/^node:/, 'ws'] },
    },
  });
  return output[0];
}

/**
 * A Vite plugin: importing `file?bundle` gives the text of that script. A worker that may fetch
 * nothing has to be handed its code.
 */
export const bundlesAsText = {
  name: 'bundles-as-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?bundle')) return;
    if (this.environment.config.consumer === 'server') return 'export default ""';
    const { code, moduleIds } = await bundle(id.slice(0, -'?bundle'.length));
    for (const file of moduleIds.filter((id) => !id.includes('\0')))
      this.addWatchFile(file.split('?')[0]);
    return `export default ${JSON.stringify(code)}`;
  },
};
