import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FIGURE =
  /^<(Solver|Compare|Detours|Encoding|Code|CallsPlot|Mistake|Exercise|Debugger|Bring|Playground)\b.*/gm;

const tags = globSync('content/en/*.mdx').flatMap(
  (path) => readFileSync(path, 'utf8').match(FIGURE) ?? [],
);

test('each figure begins with a name that no other in the notebook has', () => {
  const names = tags.map((tag) => /^<\w+ figure="([a-z][a-z-]+)"/.exec(tag)?.[1] ?? tag);
  expect(names.length).toBeGreaterThan(40);
  expect(
    names.filter((name, index) => name.startsWith('<') || names.indexOf(name) < index),
  ).toEqual([]);
});
