import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { markedLines, withoutMarkers } from '../../src/listings/markers';
import { TOOLCHAINS } from './toolchains';

/** These steps each stand for a loop over the whole table, so their lines run many times. */
export const SWEEPS = ['addRing', 'blockWalls', 'clearOpen'];

/** The parts of `if (test) statement;` or `if test: statement`, written on one line. */
function oneLineIf(line, language) {
  if (language === 'python') return /^( *if .*: )([^#\s][^#]*?)( *#.*)?$/.exec(line)?.slice(1, 3);
  if (!/^ *if \(/.test(line)) return undefined;
  let [end, depth] = [line.indexOf('(') + 1, 1];
  while (depth > 0) depth += { '(': 1, ')': -1 }[line[end++]] ?? 0;
  const statement = line.slice(end).replace(/ *\/\/.*/, '');
  return statement.trim() === '{' ? undefined : [line.slice(0, end), statement];
}

/** Makes each marked line print its number when it happens, which is when its last statement runs. */
export function probed(program, language) {
  const marked = markedLines(program);
  const lines = withoutMarkers(program).split('\n');
  for (const index of new Set(Object.values(marked).flat())) {
    const line = lines[index];
    if (/^ *(#|\/\/)/.test(line)) continue;
    const sweeps = SWEEPS.some((verb) => marked[verb]?.includes(index));
    const [test, statement] = (!sweeps && oneLineIf(line, language)) || [];
    const probe = `probe(${index})`;
    if (language === 'python')
      lines[index] = test
        ? `${test}${probe}; ${statement}`
        : `${/^ */.exec(line)}${probe}\n${line}`;
    else lines[index] = test ? `${test} { ${probe}; ${statement} }` : `${probe};\n${line}`;
  }
  return lines.join('\n');
}

/** For each program, the marked lines that happened, what it printed, and whether it crashed. */
export function runAll(programs, language) {
  const folder = mkdtempSync(join(tmpdir(), 'program-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return TOOLCHAINS[language](programs, folder).map(({ stdout, crashed }) => ({
    happened: [...stdout.matchAll(/@(\d+)@/g)].map(([, line]) => +line),
    printed: stdout.replace(/@\d+@/g, '').trim(),
    crashed,
  }));
}
