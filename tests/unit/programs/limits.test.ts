import { expect, test } from 'vitest';
import { typescriptSubject } from '../../../src/programs/typescript';

async function run(body) {
  const subject = await typescriptSubject(`function f() {\n${body}\n}`, 'f');
  expect(subject.load().failure).toBeUndefined();
  return subject.call([]);
}

test.each([
  'new Array(100000).fill(0)',
  'Array(100000).fill(0)',
  'Array.from({ length: 100000 }, () => 0)',
  '[...big]',
  'big.slice()',
  'big.map((cell) => cell)',
  'new Float64Array(100000)',
  'new Set(big.keys())',
  '{ ...big }',
  '"x".repeat(1e6)',
  '...big.slice(0, 1000)',
])('a loop that keeps %s is stopped for its memory', async (kept) => {
  const { failure } = await run(
    `const all = [], big = Array(100000).fill(1);\nwhile (true) all.push(${kept});`,
  );
  expect(failure).toMatchObject({ kind: 'memory', line: 3 });
});

test.each([
  'new Array(1e9).fill(0)',
  'Array.from({ length: 1e9 })',
  'let a = [1]; while (true) a = a.concat(a)',
])('%s is stopped before it is made', async (code) => {
  expect((await run(code)).failure).toMatchObject({ kind: 'memory', line: 2 });
});

test.each([
  ['return[1,2].length', 2],
  ['const best = { length: Infinity }; return best.length', Infinity],
  ['let a = 1, b = 2\n;[a, b] = [b, a]\nreturn a', 2],
  ['let n = 0\nfor (const x of [1, 2]) if (x) n += [x].length\nreturn n', 2],
  ['const g = () => ({ a: 1 }); return g().a', 1],
  ['const a: number[] | undefined = undefined; return a?.slice().length', undefined],
  [
    'class A { n = 1 }\nclass B extends A { constructor(...r) { super(...r) } }\nreturn new B().n',
    1,
  ],
  ['return new (class { n = [3] })().n[0]', 3],
  ['return String.raw`a${[1]}`', 'a1'],
  ['outer: for (;;) for (;;) break outer\nreturn (() => {[1]})()', undefined],
  ['for (const { a } of [{ a: 4 }]) return a', 4],
  ['return { rows: [], get top() { return this.rows[0][0] } }.rows.length', 0],
  ['const { a = [5] } = {}; return a[0]', 5],
])('the probes leave the meaning of %j as it is', async (body, value) => {
  expect(await run(body)).toEqual({ value, printed: '' });
});

test('a message does not mention the probes', async () => {
  expect((await run('[1].slice().nope()')).failure.detail).toBe(
    'TypeError: (...).nope is not a function',
  );
});

test('the console has its usual methods, and writes values as they are', async () => {
  const { printed } = await run(
    'console.assert(true, "a"); console.assert(false, "b"); console.time(); console.timeEnd(); console.log([Infinity, undefined], new Set(["x"]))',
  );
  expect(printed).toMatch(
    /^Assertion failed: b\ndefault: [\d.]+ ms\n\[Infinity, undefined\] \["x"\]\n$/,
  );
});
