import { defineConfig } from 'vitest/config';

/** Importing src/core/mistakes with `?cured` gives each file with the cure in its comment applied. */
const curedMistakes = {
  name: 'cured-mistakes',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('?cured')) return;
    return code
      .replace(/from '(\.\/.+)'/g, "from '$1.ts?cured'")
      .replace(/^ *\/\/ Missing: /m, '')
      .replace(/^.*\n *\/\/ Should be: /m, '');
  },
};

export default defineConfig({
  plugins: [curedMistakes],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 60_000,
  },
});
