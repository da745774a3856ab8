import { gzipSync } from 'node:zlib';
import { CHINESE_PAGES, expect, open, PAGES, test } from './notebook';

const LESSONS = [...PAGES, ...CHINESE_PAGES].filter((path) => !path.endsWith('playground/'));

/** The gzipped size of each file but the fonts that a page fetches as it is read to its end. */
async function filesOf(page, path) {
  const files = new Map();
  const weigh = (response) =>
    response.request().resourceType() !== 'font' &&
    files.set(response.url(), response.body().then(gzipSync));
  page.on('response', weigh);
  await open(page, path);
  for (const part of await page.locator('main > *').all())
    await part.evaluate((element) => element.scrollIntoView());
  await page.waitForLoadState('networkidle');
  page.off('response', weigh);
  return Promise.all([...files].map(async ([url, body]) => ({ url, bytes: (await body).length })));
}

const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

for (const path of LESSONS) {
  test(`${path} weighs at most 90 kB when it is opened first`, async ({ page }) => {
    const files = await filesOf(page, path);
    console.log(`${path} ${total(files)} bytes in ${files.length} files`);
    expect(files.filter(({ url }) => url.endsWith('.js')).length).toBeGreaterThan(0);
    expect(total(files)).toBeLessThanOrEqual(90_000);
  });
}

test('each further lesson, in the order of the book, weighs at most 40 kB', async ({ page }) => {
  test.slow();
  const cached = new Set();
  await page.goto('./');
  for (const path of await page
    .locator('.lesson-path a')
    .evaluateAll((all) => all.map(({ pathname }) => pathname))) {
    if (path.includes('playground')) continue;
    const fresh = (await filesOf(page, path)).filter(({ url }) => !cached.has(url));
    console.log(`${path} ${total(fresh)} more bytes`);
    if (cached.size > 0) expect(total(fresh), path).toBeLessThanOrEqual(40_000);
    for (const { url } of fresh) cached.add(url);
  }
});
