import { defineConfig } from 'vitest/config';
import { curedMistakes } from './scripts/cured-mistakes.mjs';

export default defineConfig({
  plugins: [curedMistakes],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 60_000,
  },
});
