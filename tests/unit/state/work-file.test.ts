import { afterEach, expect, test, vi } from 'vitest';

/** A fresh browser, whose storage holds these records as version 0.1 wrote them. */
async function browserWith(records = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
  });
  for (const [key, record] of Object.entries(records))
    storage[`maze-notebook:${key}`] = JSON.stringify({ version: 1, ...record });
  vi.stubGlobal('localStorage', storage);
  vi.resetModules();
  return {
    ...(await import('../../../src/state/work-file')),
    ...(await import('../../../src/state/load-work')),
    ...(await import('../../../src/state/storage')),
  };
}
afterEach(() => vi.unstubAllGlobals());

const fileOf = (records) => JSON.stringify({ format: 'maze-notebook-work', version: 1, records });

test('every kind of record goes through the file, and is added to what is there', async () => {
  const file = (
    await browserWith({
      'maze:a-star': { maze: '2.2.0.3.N' },
      'code:script': { code: 'theirs' },
      'earlier:code:script': { texts: ['older'] },
      progress: { done: ['a'] },
      playground: { setup: 'method=a-star' },
      walk: { level: 3 },
    })
  ).workFile();
  const { loadWork, allRecords } = await browserWith({
    'code:script': { code: 'mine' },
    progress: { done: ['b'] },
    playground: { setup: 'from=1' },
    walk: { level: 5 },
  });
  expect(loadWork(file)).toMatchObject({ mazes: 1, texts: 1, tasks: 1, skipped: 0 });
  const once = allRecords();
  expect(once).toMatchObject({
    'maze:a-star': { maze: '2.2.0.3.N' },
    'code:script': { code: 'theirs' },
    'earlier:code:script': { texts: ['older', 'mine'] },
    progress: { done: ['b', 'a'] },
    playground: { setup: 'method=a-star&from=1' },
    walk: { level: 5 },
  });
  loadWork(file);
  expect(allRecords()).toEqual(once);
});

test('a damaged record is counted and left out, and replaces nothing', async () => {
  const { loadWork, allRecords } = await browserWith({ 'maze:a-star': { maze: '2.2.0.3.N' } });
  const before = allRecords();
  const records = {
    'maze:a-star': { version: 1, maze: '9.9.0.1.N' },
    'code:script': { version: 1, code: 7 },
    progress: null,
    stranger: { version: 1 },
  };
  expect(loadWork(fileOf(records))).toMatchObject({ mazes: 0, texts: 0, skipped: 4 });
  expect(allRecords()).toEqual(before);
});

test.each(['', 'null', '[]', 'S.E', fileOf(null), fileOf({}).slice(0, -2)])(
  '%j is refused',
  async (text) => {
    expect((await browserWith()).loadWork(text)).toBe('foreign');
  },
);

test('undoing a loading leaves what has been worked on since', async () => {
  const { loadWork, allRecords, save } = await browserWith({
    'code:a': { code: 'mine' },
    'code:b': { code: 'mine' },
  });
  const theirs = { version: 1, code: 'theirs' };
  const { undo } = loadWork(fileOf({ 'code:a': theirs, 'code:b': theirs }));
  save('code:b', { version: 1, code: 'theirs, and more' });
  undo();
  expect(allRecords()).toMatchObject({
    'code:a': { code: 'mine' },
    'code:b': { code: 'theirs, and more' },
    'earlier:code:b': { texts: ['mine'] },
  });
});
