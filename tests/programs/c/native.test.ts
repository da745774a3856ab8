// The lessons' programs print here what they print when the machine's own compiler builds them.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { example } from '../../../src/components/build/examples';
import { ALL_METHODS } from '../../../src/core/all-methods';
import { directionsFor } from '../../../src/core/method';
import { MISTAKES } from '../../../src/core/mistakes';
import { withMaze } from '../../../src/listings/maze-blocks';
import { programNames, programText } from '../../../src/listings/programs';
import { languageOf } from '../../../src/programs/recognise';
import { compiled } from '../../support/compiler';
import { sixByFive } from '../../support/mazes';

const folder = mkdtempSync(join(tmpdir(), 'native-'));
afterAll(() => rmSync(folder, { recursive: true }));

function natively(language, code) {
  const program = join(folder, 'program');
  const checks = ['-fsanitize=bounds', '-fsanitize-undefined-trap-on-error'];
  execFileSync('c++', ['-x', language === 'c' ? 'c' : 'c++', ...checks, '-', '-o', program], {
    input: code,
  });
  const { stdout, signal } = spawnSync(program, { encoding: 'utf8', timeout: 2000 });
  return signal ? 'does not finish' : stdout;
}

// The mistakes are the same lines in both languages, and C compiles ten times as fast.
const CASES = programNames('c').flatMap((name) =>
  (name in MISTAKES ? ['c'] : ['c', 'cpp']).map((language) => [name, language]),
);

test.each(CASES)('%s in %s', async (name, language) => {
  const maze = name in MISTAKES ? example(`mistakes/${name}`) : sixByFive;
  const text = programText(name, language);
  // The first lesson's snippets have a maze of their own.
  const code = !(name in ALL_METHODS)
    ? text
    : withMaze(text, language, maze, directionsFor(ALL_METHODS[name], {}), '');
  const { printed, failure } = await compiled(language, code, { endsAtTheCut: true });
  expect(failure ? 'does not finish' : printed).toBe(natively(language, code));
  expect(languageOf(code)).toBe(language);
});

test('rand() gives the numbers that it gives on Linux', async () => {
  const code = `#include <stdio.h>
#include <stdlib.h>
int main() { for (int i = 0; i < 200; i++) { if (i % 50 == 49) srand(i * 99999989u); printf("%d ", rand()); } }`;
  expect((await compiled('c', code)).printed).toBe(natively('c', code));
});
