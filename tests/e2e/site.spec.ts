import AxeBuilder from '@axe-core/playwright';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import sirv from 'sirv';
import { cell, CHINESE_PAGES, expect, open, openFigure, PAGES, test } from './notebook';

for (const path of [...PAGES, '404.html']) {
  for (const [width, colorScheme] of [
    [360, 'light'],
    [360, 'dark'],
    [800, 'light'],
    [1280, 'light'],
    [1280, 'dark'],
  ]) {
    test(`${path} is accessible and fits at ${width} px, ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize({ width, height: 720 });
      await page.emulateMedia({ colorScheme });
      await open(page, path);
      await page
        .locator('details')
        .evaluateAll((all) => all.forEach((details) => (details.open = true)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }

  test(`${path} has a title, a description, an icon and the contents`, async ({ page }) => {
    await open(page, path);
    await expect(page).toHaveTitle(/. · ./);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w+ \w+/);
    const icon = await page.request.get(await page.locator('link[rel=icon]').getAttribute('href'));
    expect(icon.ok()).toBe(true);
    await page.getByRole('button', { name: 'Contents' }).click();
    await expect(page.locator('#contents > ol > li > a:visible')).toHaveCount(PAGES.length - 1);
  });
}

async function layoutShifts(page) {
  await page.waitForLoadState('networkidle');
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
}

test('a page that trickles in does not move either', async ({ page, baseURL }) => {
  const html = await (await fetch(baseURL)).text();
  const files = sirv('.sites/root');
  const server = createServer(async (request, response) => {
    if (request.url !== '/') return files(request, response);
    response.setHeader('Content-Type', 'text/html');
    for (let at = 0; at < html.length; at += 1500) {
      response.write(html.slice(at, at + 1500));
      await setTimeout(25);
    }
    response.end();
  });
  await once(server.listen(0, 'localhost'), 'listening');
  await open(page, `http://localhost:${server.address().port}/`);
  expect(await layoutShifts(page)).toEqual([]);
  server.close();
});

for (const path of PAGES) {
  test(`${path} does not move as it comes alive, and each figure fits the screen`, async ({
    page,
  }) => {
    await open(page, path);
    expect(await layoutShifts(page)).toEqual([]);
    const heights = await page
      .locator('main > figure [data-solver]')
      .evaluateAll((all) => all.map((widget) => widget.offsetHeight));
    expect(heights.filter((height) => height > 680)).toEqual([]);
  });
}

test('next leads through every page, and previous leads back', async ({ page }) => {
  await open(page, './');
  const seen = [page.url()];
  for (let left = PAGES.length - 1; left > 0; left--) {
    await page.locator('a[rel=next]').click();
    await page.waitForURL((url) => !seen.includes(url.href));
    await expect(page.locator('a[rel=prev]')).toHaveJSProperty('href', seen.at(-1));
    seen.push(page.url());
  }
  await expect(page.locator('a[rel=next]')).toHaveCount(0);
});

test('the site works under a sub-path, and every link in it leads somewhere', async ({ page }) => {
  test.slow();
  const root = 'http://localhost:4572/school/maze/';
  const links = new Set();
  for (const path of [...PAGES, ...CHINESE_PAGES, '404.html']) {
    await open(page, root + path);
    for (const href of await page.locator('a').evaluateAll((all) => all.map((link) => link.href)))
      links.add(href);
  }
  for (const href of [...links].filter((link) => link.includes('localhost'))) {
    expect(href).toContain(root);
    const response = await page.request.get(href);
    expect(response.ok(), href).toBe(true);
    const { hash } = new URL(href);
    if (hash)
      expect(await response.text(), href).toContain(`id="${decodeURIComponent(hash.slice(1))}"`);
  }
  const figure = await openFigure(page, `${root}stack-backtracking/`);
  await cell(figure, 7, 5).click();
  await expect(figure).toHaveAttribute('data-moves', '20');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson shows its finished runs and its numbers', async ({ page }) => {
    await page.goto('stack-backtracking/');
    const figure = page.locator('[data-figure=every-order] [data-solver]');
    await expect(figure).toHaveAttribute('data-moves', '16');
    await expect(figure.locator('path.route')).toBeVisible();
    await expect(figure.locator('.orders button:visible')).toHaveCount(24);
    await expect(page.locator('main')).toContainText('takes 16 moves. The shortest takes 14 moves');
  });
});

for (const path of CHINESE_PAGES) {
  test(`${path} is accessible, fits a phone, and has no English sentence`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 720 });
    await open(page, path);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    // Markdown leaves ** as it is beside Chinese punctuation. A listing's /** is no such slip.
    expect(await page.locator('body').innerText()).not.toMatch(/(?<!\/)\*\*|\b(the|your|is a)\b/i);
    expect(await page.content()).not.toContain('Step forward');
  });
}
