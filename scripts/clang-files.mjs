import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const folder = dirname(createRequire(import.meta.url).resolve('@yowasp/clang'));

/** Clang and LLD as one WASI program, and the headers and libraries that they need. */
export const CLANG_FILES = {
  llvm: join(folder, 'llvm.core.wasm'),
  system: join(folder, 'llvm-resources.tar'),
};

const PREFIX = 'virtual:clang/';
const packed = {};

/** Gzipped, since many hosts take no file over 25 MB. */
function packedFile(name) {
  return (packed[name] ??= readFile(CLANG_FILES[name]).then(promisify(gzip)));
}

/**
 * A Vite plugin: importing `virtual:clang/llvm` or `virtual:clang/system` gives the address of that
 * file. It does not end in .gz, which some hosts would unpack on the way.
 */
export const clangFiles = {
  name: 'clang-files',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return;
    const name = id.slice(PREFIX.length + 1);
    const { consumer, command, base } = this.environment.config;
    if (consumer === 'server' || command === 'serve')
      return `export default ${JSON.stringify(`${base}@clang/${name}`)}`;
    const file = this.emitFile({
      type: 'asset',
      name: `clang-${name}.bin`,
      source: await packedFile(name),
    });
    return `export default import.meta.ROLLDOWN_FILE_URL_${file}`;
  },
  configureServer({ middlewares }) {
    middlewares.use(async ({ url }, response, next) => {
      const name = /@clang\/(llvm|system)$/.exec(url)?.[1];
      if (name) response.end(await packedFile(name));
      else next();
    });
  },
};
