import { TARGETS } from './targets.mjs';

/** The words of an area stay with the dialogs and pages that use them, however many those are. */
const AREA = /src[\\/]i18n[\\/][\w-]+[\\/]/;
/** What records and plays a run. The margin has a tally even in a lesson with no run. */
const RUN = /src[\\/](recording|widgets[\\/]run)[\\/](?!Tally)/;

/** What most figures share is one file, and what runs share another: small files compress worse. */
const groups = [
  { name: 'figures', minShareCount: 7, test: (id) => !AREA.test(id) && !RUN.test(id) },
  // Snippets use it too, so it must not be taken along with the runs.
  { name: 'listing', test: /widgets[\\/]listing[\\/]Listing/ },
  { name: 'runs', minShareCount: 2, test: RUN },
];

const build = {
  rolldownOptions: {
    // Each page's import map gives it the words of its own language.
    external: ['#words'],
    output: { codeSplitting: { groups } },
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
