import { TARGETS } from './targets.mjs';

const build = {
  rolldownOptions: {
    // Each page's import map gives it the words of its own language.
    external: ['#words'],
    // What most figures share is one file: forty small ones compress 6 kB worse.
    output: { codeSplitting: { groups: [{ name: 'figures', minShareCount: 7 }] } },
  },
};

/** How the pages' scripts are built. It is a Vite plugin, as Astro passes on only part of a config. */
export const pageScripts = {
  name: 'page-scripts',
  apply: 'build',
  configEnvironment(name, options) {
    if (name !== 'client') return null;
    // A returned target would be added to Astro's, and not replace it.
    options.build = { ...options.build, target: TARGETS };
    return { build };
  },
};
