/** Shorter text is quicker to type again than to look for. */
const WORTH_KEEPING = 20;

/** Whether one change took away most of a text, as a paste over it does, and typing does not. */
export function replacesMost(before: string, after: string): boolean {
  const most = Math.min(before.length, after.length);
  let same = 0;
  while (same < most && before[same] === after[same]) same++;
  for (let back = 1; same < most && before.at(-back) === after.at(-back); back++) same++;
  return 2 * same < before.length;
}

export function isWorthKeeping(text: string = ''): boolean {
  return text.trim().length >= WORTH_KEEPING;
}
