/**
 * Version 1 of links and embeds found a figure by its place on its page. These are the pages as
 * they then were: each figure's name and, if it gave links, what followed the page's slug in them.
 */
const PAGES: Record<string, [name: string, inLinks?: string][]> = {
  index: [['front-maze', ':breadth-first']],
  'grid-encoding': [
    ['maze-twice', ':twins'],
    ['swapped-axes'],
    ['past-the-edge'],
    ['other-encodings'],
    ['cell-keys'],
  ],
  'erase-the-way-back': [
    ['forgetful-walker', ':forgetful'],
    ['erasing-walker', ':erasing'],
    ['erasing-order', ':erasing'],
  ],
  'stack-backtracking': [
    ['backtracking', ':backtracking'],
    ['every-order', ':backtracking'],
    ['restoring-marks', ':backtracking'],
    ['sealed-room', '/sealed-room:backtracking'],
    ['every-route', ':all-routes'],
    ['routes-in-a-room', '/small-room:all-routes'],
    ['stack-and-recursion'],
    ['recursion', ':recursive-backtracking'],
  ],
  'step-counts': [
    ['step-counts', ':step-counts'],
    ['preparing-the-table', ':step-counts'],
    ['late-shortcut', '/late-shortcut:step-counts'],
    ['walking-down', ':step-counts'],
    ['without-the-guard', ':unguarded-step-counts'],
    ['counts-in-a-room', '/small-room:step-counts'],
    ['calls-plot'],
  ],
  'breadth-first': [
    ['breadth-first', ':breadth-first'],
    ['came-from', ':breadth-first'],
    ['stacked-frontier', '/stack-or-backtrack:stacked-frontier'],
    ['stack-or-backtrack', '/stack-or-backtrack:backtracking'],
    ['two-methods', ':race'],
    ['detour-map'],
  ],
  'a-star': [
    ['a-star', ':a-star'],
    ['race-in-a-room', '/open-room:race'],
    ['race-in-corridors', '/winding:race'],
  ],
  'common-mistakes': [
    ['no-marks', '/mistakes/no-marks:no-marks'],
    ['late-marks', '/mistakes/late-marks:late-marks'],
    ['too-deep', '/mistakes/too-deep:too-deep'],
    ['dead-ends-kept', '/mistakes/dead-ends-kept:dead-ends-kept'],
    ['wrong-end-popped', '/mistakes/wrong-end-popped:wrong-end-popped'],
    ['wrong-end-taken', '/mistakes/wrong-end-taken:wrong-end-taken'],
    ['row-col-swapped', '/mistakes/row-col-swapped:row-col-swapped'],
    ['no-lower-bound', '/mistakes/no-lower-bound:no-lower-bound'],
    ['wall-misread', '/mistakes/wall-misread:wall-misread'],
    ['success-ignored', '/mistakes/success-ignored:success-ignored'],
    ['stale-marks', '/mistakes/stale-marks:stale-marks'],
    ['no-route-unchecked', '/mistakes/no-route-unchecked:no-route-unchecked'],
  ],
  'write-your-own': [
    ['write-neighbours'],
    ['write-backtracking'],
    ['write-all-routes'],
    ['write-step-counts'],
    ['write-breadth-first'],
    ['your-program'],
  ],
  playground: [['bring-a-maze'], ['playground']],
};

/** The name of the figure that a version 1 link means by `figure` and `nth`. */
export function figureLinkedAs(figure: string, nth: number): string {
  const namesakes = Object.entries(PAGES).flatMap(([page, figures]) =>
    figures.filter(([, inLinks]) => page + inLinks === figure).map(([name]) => name),
  );
  return namesakes[nth] ?? namesakes[0] ?? figure;
}

/** The name of the figure that `?embed=` means. Version 1 gave its number. */
export function figureEmbeddedAs(page: string, embed: string): string {
  return PAGES[page]?.[Number(embed) - 1]?.[0] ?? embed;
}
