import { defineConfig } from '@playwright/test';
import which from 'which';

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);

/** Builds the site into a folder and serves it from a plain file server. */
function site(folder, base, port, first = '') {
  return {
    command: `${first}npm run build -- --outDir ${folder}${base} && npx sirv ${folder} --port ${port} --quiet`,
    env: { BASE_PATH: base, WHEELS: `${folder}-wheels` },
    url: `http://localhost:${port}${base}`,
    timeout: 180_000,
  };
}

export default defineConfig({
  forbidOnly: true,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: 'http://localhost:4571/',
    // The offline tests turn them on. Elsewhere they would only download the site in the background.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath },
  },
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', fullyParallel: true, timeout: 60_000 },
    {
      name: 'bench',
      testDir: 'tests/bench',
      testMatch: '*.bench.ts',
      workers: 1,
      timeout: 600_000,
    },
  ],
  workers: 2,
  webServer: [
    site('.sites/root', '/', 4571),
    site('.sites/nested', '/school/maze/', 4572, 'node tests/support/stand-in-wheel.mjs && '),
  ],
});
