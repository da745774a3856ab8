// What readers made with version 0.1.0. These files are never regenerated.
import figures from '../fixtures/released-figures.json' with { type: 'json' };
import released from '../fixtures/released.json' with { type: 'json' };
import { unpack } from '../../src/core/formats/packed';
import { writeMaze } from '../../src/core/formats/write-maze';
import { drawn, expect, expectCode, open, test } from './notebook';

const ROOTS = ['http://localhost:4571/', 'http://localhost:4572/school/maze/'];

/** Opens an address afresh, and gives the figure that it brings to the top of the window. */
async function figureAt(page, address) {
  await page.goto('about:blank');
  await open(page, address);
  if (address.includes('?embed')) return page.locator('figure:visible');
  await expect(page.locator('.link-message')).toContainText('came from a link');
  const name = await page
    .locator('figure')
    .evaluateAll(
      (all) =>
        all.find((figure) => figure.checkVisibility() && figure.getBoundingClientRect().top >= 0)
          .dataset.figure,
    );
  return page.locator(`[data-figure="${name}"]`);
}

for (const { title, link, embed, solver, outcome, moves, walls, moment } of released.links) {
  test(`${embed.split('#')[0]}, ${title}, opens as a link and as an embed`, async ({ page }) => {
    for (const address of [link, embed]) {
      const run = (await figureAt(page, address)).locator('[data-solver]');
      await expect(run.locator('.narration')).toHaveText(moment);
      expect(await run.evaluate(({ dataset }) => ({ ...dataset }))).toEqual({
        solver,
        outcome,
        moves,
      });
      await expect(run.locator('[data-kind=wall]')).toHaveCount(walls);
    }
  });
}

for (const { title, link, embed, walls, sentence, position } of figures) {
  test(`${embed.split('#')[0]}, ${title}, opens as it did`, async ({ page }) => {
    for (const address of link ? [link, embed] : [embed]) {
      const figure = await figureAt(page, address || './');
      await expect(figure.locator('figcaption > b')).toHaveText(title);
      if (walls !== undefined)
        await expect(figure.getByRole('grid').first().locator('[data-kind=wall]')).toHaveCount(
          walls,
        );
      if (sentence) await expect(figure.locator('.status .narration')).toHaveText(sentence);
      else if (position) await expect(figure.getByRole('slider')).toHaveValue(position);
    }
  });
}

for (const root of ROOTS) {
  test(`every stored record opens whole at ${new URL(root).pathname}`, async ({ page }) => {
    await page.addInitScript(
      (records) => self === top && Object.assign(localStorage, records),
      released.storage,
    );
    const records = Object.entries(released.storage).map(([key, text]) => [
      key.split(':')[2],
      JSON.parse(text),
    ]);
    for (const [id, { maze, code }] of records) {
      await open(page, `${root}${maze ? id : 'write-your-own'}/`);
      if (maze) {
        const art = writeMaze(unpack(maze, 50), 'art').trim().split('\n');
        await expect.poll(() => drawn(page.locator('[data-solver]').first())).toEqual(art);
      } else {
        const kind = id === 'script' ? 'python-script' : 'python';
        await expectCode(page.locator(`[data-code-cell=${kind}]`).first()).toBe(code);
      }
    }
  });
}
