import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_METHODS } from '../../src/core/all-methods';

const FAMILIES = [...new Set(Object.values(ALL_METHODS).map(({ family }) => family.name))];

test.each(FAMILIES)('the files of the %s family import those of no other', (family) => {
  const files = globSync(`src/**/{tracing,families,predictions}/${family}.ts`);
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const imported = [...readFileSync(file, 'utf8').matchAll(/ from '(.*)'/g)];
    const families = imported
      .map(([, path]) => basename(path))
      .filter((name) => name !== family && FAMILIES.includes(name));
    expect(families, file).toEqual([]);
  }
});
