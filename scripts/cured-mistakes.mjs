import { cured } from '../src/listings/cures.ts';

/** A Vite plugin: importing `core/mistakes/index.ts?cured` gives each mistake with its cure applied. */
export const curedMistakes = {
  name: 'cured-mistakes',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('?cured')) return;
    const own = code.replace(/(?<=^import \* as \w+ from '\.\/[\w-]+)'/gm, ".ts?cured'");
    return id.includes('/index.ts') ? own : cured(own);
  },
};
