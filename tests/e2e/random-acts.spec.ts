import { mazeFromRows, solve } from '../../src/core';
import { writeMaze } from '../../src/core/formats/write-maze';
import { generate } from '../../src/core/generators';
import { seeded } from '../../src/core/generators/random';
import { writeLink } from '../../src/state/links';
import { rowsOf } from '../support/mazes';
import {
  button,
  cell,
  drawn,
  expect,
  expectCode,
  open,
  paste,
  resize,
  stored,
  test,
  write,
} from './notebook';

const ACTS_PER_PAGE = 70;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** What a figure shows, beside what the solver says of the maze that it shows. */
async function shownAndSolved(figure) {
  const art = (await drawn(figure)).join(' ');
  const { solver, outcome, moves, finished, path } = await figure.evaluate((root) => ({
    ...root.dataset,
    finished: !!root.querySelector('.outcome'),
    path: root.querySelector('.board path.route, .board path.trail')?.getAttribute('d') ?? '',
  }));
  const solution = solve(mazeFromRows(rowsOf(art)), solver);
  const line = solution.route
    .map(({ row, col }, index) => `${index ? 'L' : 'M'}${20 * col + 10} ${20 * row + 10}`)
    .join('');
  return [
    [outcome, moves, finished && path],
    [
      solution.outcome,
      solution.route.length ? String(solution.route.length - 1) : '',
      finished && line,
    ],
  ];
}

const artOf = (maze) => writeMaze(maze, 'art').trim().split('\n');

for (const [seed, [path, name, method]] of [
  ['erase-the-way-back/', 'erasing-walker', 'erasing'],
  ['stack-backtracking/', 'backtracking', 'backtracking'],
  ['step-counts/', 'step-counts', 'step-counts'],
  ['a-star/', 'a-star', 'a-star'],
  ['playground/', 'playground', 'backtracking'],
].entries()) {
  test(`after any acts on ${path}, the route is right and only the reader has changed what is saved`, async ({
    page,
    context,
  }) => {
    test.slow();
    const random = seeded(seed);
    const figureIn = (tab) => tab.locator(`[data-figure=${name}] [data-solver]`);
    const figure = figureIn(page);
    const [otherTab, embed] = [await context.newPage(), await context.newPage()];
    const anyCell = async (within = figure) => {
      const rows = await drawn(within);
      return cell(within, random(rows.length), random(rows[0].length));
    };
    const anyMaze = () => generate('scattered', 2 + random(9), 2 + random(9), random(99));
    const linkTo = (maze) => writeLink({ figure: name, maze, setup: { method } });
    /** Also presses a button that is hidden or disabled while it has no use. */
    const press = (name, within = figure) =>
      within.getByRole('button', { name, exact: true, includeHidden: true }).dispatchEvent('click');
    const shows = (within, rows) => expect.poll(() => drawn(within)).toEqual(rows);
    const isVisiting = () => page.evaluate(() => location.hash !== '');

    /** These change the reader's own maze, unless a link's is showing. */
    const edits = {
      toggle: async () => (await anyCell()).click(),
      paint: async () => (await anyCell()).dragTo(await anyCell()),
      'drag the exit': async () => figure.locator('[data-kind=exit]').dragTo(await anyCell()),
      'place the entrance': async () => (await anyCell()).press('s'),
      async resize() {
        const [rows, cols] = [2 + random(9), 2 + random(9)];
        await resize(figure, rows, cols);
        await page.keyboard.press('Escape');
        await expect
          .poll(async () => (await drawn(figure)).map(({ length }) => length))
          .toEqual(Array(rows).fill(cols));
      },
      undo: () => press('Undo'),
      redo: () => press('Redo'),
      restore: () => press('Restore the example'),
      async paste() {
        const art = artOf(anyMaze());
        await (await anyCell()).focus();
        await paste(page, art.join('\n'));
        await shows(figure, art);
        if (path !== 'playground/') await button(page, 'Done').click();
      },
    };
    /** These change it at any time, and give what it then is. */
    const choices = {
      async 'edit in the other tab'() {
        await otherTab.bringToFront();
        await (await anyCell(figureIn(otherTab))).click();
        await otherTab.keyboard.press('Escape');
        return drawn(figureIn(otherTab));
      },
      async keep() {
        if (await isVisiting()) await button(page, 'Keep it').click();
        return drawn(figure);
      },
    };
    /** These never change anything that is saved. */
    const looks = {
      async seek() {
        const jumps = await figure.getByRole('button', { name: /^Step |turning point$/ }).all();
        await jumps[random(jumps.length)].dispatchEvent('click');
      },
      async reload() {
        const before = await drawn(figure);
        await page.reload();
        await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
        await expect(page.locator('.link-message')).toHaveCount(+(await isVisiting()));
        await shows(figure, before);
      },
      async 'open a link'() {
        const maze = anyMaze();
        await page.evaluate((fragment) => (location.hash = fragment), linkTo(maze));
        await shows(figure, artOf(maze));
      },
      leave: async () => (await isVisiting()) && button(page, 'Back to my own').click(),
      async 'edit in an embed'() {
        const maze = anyMaze();
        await embed.bringToFront();
        await open(embed, `${path}?embed=${name}${linkTo(maze)}`);
        await shows(figureIn(embed), artOf(maze));
        await (await anyCell(figureIn(embed))).click();
        await press('Restore the example', figureIn(embed));
        await shows(figureIn(embed), artOf(maze));
      },
    };
    const acts = Object.entries({ ...edits, ...choices, ...looks });

    await Promise.all([page, otherTab].map((tab) => open(tab, path)));
    let own = await drawn(figure);
    for (let count = 0; count < ACTS_PER_PAGE; count++) {
      const [kind, act] = acts[random(acts.length)];
      const label = `act ${count}: ${kind}`;
      // A tab behind another gets few frames, and each click waits for two.
      await page.bringToFront();
      await figure.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
      const [before, wasVisiting] = [await stored(page), await isVisiting()];
      const result = await act();

      if (kind in choices) own = result;
      else if (kind in edits && !wasVisiting) own = await drawn(figure);
      else expect(await stored(page), label).toEqual(before);
      await expect(async () => {
        expect(await drawn(figureIn(otherTab)), label).toEqual(own);
        if (!(await isVisiting())) expect(await drawn(figure), label).toEqual(own);
        const [shown, solved] = await shownAndSolved(figure);
        expect(shown, label).toEqual(solved);
      }).toPass({ timeout: 5000 });
    }
  });
}

test('after any acts on code in two tabs, both show the same, and no program is lost', async ({
  page,
  context,
}) => {
  test.slow();
  const random = seeded(7);
  const tabs = [page, await context.newPage()];
  const script = (tab) => tab.locator('[data-code-cell=python-script]');
  const codeIn = (tab) =>
    script(tab)
      .getByRole('textbox')
      .first()
      .evaluate((box) => box.value ?? box.innerText);
  const written = [];
  const acts = {
    async write(tab) {
      written.push(`x = "${String.fromCharCode(65 + written.length).repeat(30)}"`);
      await write(tab, script(tab), written.at(-1));
    },
    restore: (tab) => button(script(tab), 'Reset the code').click(),
    async 'bring back'(tab) {
      const back = script(tab).getByRole('button', { name: /Undo the reset|Earlier version/ });
      if (await back.count()) await back.click();
    },
    reload: (tab) => open(tab, 'write-your-own/'),
    async 'type in a link'(tab) {
      const before = await stored(tab);
      const link = writeLink({ figure: 'your-program', setup: {}, texts: { script: 'sent = 1' } });
      await tab.evaluate((fragment) => (location.hash = fragment), link);
      await expectCode(script(tab)).toBe('sent = 1');
      await write(tab, script(tab), 'sent = 2');
      await button(tab, 'Back to my own').click();
      await expectCode(script(tab)).not.toContain('sent');
      expect(await stored(tab)).toEqual(before);
    },
  };

  for (const tab of tabs) await open(tab, 'write-your-own/');
  for (let count = 0; count < 40; count++) {
    const [kind, act] = Object.entries(acts)[random(Object.keys(acts).length)];
    const tab = tabs[random(2)];
    await tab.bringToFront();
    await act(tab);
    await expect(async () => {
      const [first, second] = await Promise.all(tabs.map(codeIn));
      expect(first.split('\n')[0], `act ${count}: ${kind}`).toBe(second.split('\n')[0]);
    }).toPass({ timeout: 5000 });
  }
  await page.bringToFront();
  await acts.restore(page);
  const found = [];
  while (found.length < written.length) {
    await acts['bring back'](page);
    found.push(await codeIn(page));
  }
  expect(found.toSorted()).toEqual(written);
});
