/** Tells the items of a printed list from things like them in its title, by what stands between them. */

export interface Found<Value> {
  value: Value;
  start: number;
  end: number;
}

export interface List<Value> {
  items: Found<Value>[];
  /** The words just before it, and those between its items. */
  title: string;
  glue: string;
  /** The items just before and after it, which may be its ends in other words. */
  before?: Found<Value>;
  after?: Found<Value>;
}

export const DIRECTION_WORDS =
  /\b(?:up|down|left|right|north|south|east|west)(?:wards?)?\b|\b[UDLRNESW]\b|(?<![如以一按剩])[上下左右东南西北]|[↑↓←→⬆⬇⬅➡]/giu;

/** A log of a search is no answer, although it lists cells. */
const LOG_WORDS =
  /visit|explor|expand|trying|\btry\b|check|push|\bpop|queue|backtrack|dead.?end|wall|访问|搜索[到过顺]|尝试|探索|入[栈队]|出[栈队]|回[溯退]|退回|死胡同|障碍/i;

const wordsIn = (text: string): string =>
  text
    .slice(0, 200)
    .replace(DIRECTION_WORDS, '')
    .replace(/[^\p{L}]|(?<=\d)(st|nd|rd|th)/gu, '')
    .toLowerCase();

export function listsOf<Value>(text: string, found: Found<Value>[]): List<Value>[] {
  const glues = found.slice(1).map(({ start }, nth) => wordsIn(text.slice(found[nth].end, start)));
  /** Words are a list's own if they come again at once, or every second time as in "from A to B". */
  const joins = (nth: number): boolean => {
    const glue = glues[nth];
    if (!glue)
      return (
        !/\n\s*\n/.test(text.slice(found[nth].end, found[nth + 1].start)) ||
        glues[nth + 1] === undefined ||
        isSpaced(nth + 1) ||
        isSpaced(nth - 1)
      );
    return (
      glues.length === 1 ||
      glues[nth - 1] === glue ||
      glues[nth + 1] === glue ||
      (glues[nth + 2] === glue && glues[nth + 4] === glue) ||
      (glues[nth - 2] === glue && (glues[nth + 2] === glue || glues[nth - 4] === glue))
    );
  };
  const isSpaced = (nth: number): boolean =>
    !!found[nth] &&
    !!found[nth + 1] &&
    /\n\s*\n/.test(text.slice(found[nth].end, found[nth + 1].start));

  const lists: List<Value>[] = [];
  for (let first = 0, nth = 0; nth < found.length; nth++) {
    if (nth < glues.length && joins(nth)) continue;
    const lead = text.slice(
      Math.max(found[first - 1]?.end ?? 0, found[first].start - 200),
      found[first].start,
    );
    const [title = ''] = lead
      .split('\n')
      .filter((line) => /\p{L}/u.test(line))
      .slice(-1);
    const glue = [...new Set(glues.slice(first, nth))].join(' ');
    lists.push({
      items: found.slice(first, nth + 1),
      title,
      glue,
      before: found[first - 1],
      after: found[nth + 1],
    });
    first = nth + 1;
  }
  return lists;
}

export function isLog({ title, glue }: List<unknown>): boolean {
  return (
    LOG_WORDS.test(glue) ||
    (LOG_WORDS.test(title) && !/path|route|solution|路径|路线|通路/i.test(title))
  );
}
