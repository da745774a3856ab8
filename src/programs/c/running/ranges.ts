export interface Range {
  start: number;
  /** One past its last byte. */
  end: number;
}

/** A range is listed in every page that it touches, so a long one goes by large pages. */
const [SMALL_PAGE, LARGE_PAGE] = [8, 16];
const LONGEST_SHORT = 2 ** 14;

/** Stretches of memory, which may overlap, and can be found by any address in them. */
export class Ranges<Item extends Range> {
  private readonly small = new Map<number, Item[]>();
  private readonly large = new Map<number, Item[]>();

  add(item: Item): void {
    const [pages, shift] = this.pagesFor(item);
    for (
      let page = item.start >>> shift;
      page <= Math.max(item.end - 1, item.start) >>> shift;
      page++
    )
      if (!pages.get(page)?.push(item)) pages.set(page, [item]);
  }

  remove(item: Item): void {
    const [pages, shift] = this.pagesFor(item);
    for (
      let page = item.start >>> shift;
      page <= Math.max(item.end - 1, item.start) >>> shift;
      page++
    ) {
      const items = pages.get(page) ?? [];
      const place = items.lastIndexOf(item);
      if (place >= 0) items.splice(place, 1);
    }
  }

  /** The longest that holds an address. */
  at(address: number): Item | undefined {
    return (
      longestAt(this.large.get(address >>> LARGE_PAGE), address) ??
      longestAt(this.small.get(address >>> SMALL_PAGE), address)
    );
  }

  overlapping(start: number, end: number): Item[] {
    const found: Item[] = [];
    collect(this.large, LARGE_PAGE, start, end, found);
    collect(this.small, SMALL_PAGE, start, end, found);
    return found;
  }

  private pagesFor({ start, end }: Range): [Map<number, Item[]>, number] {
    return end - start > LONGEST_SHORT ? [this.large, LARGE_PAGE] : [this.small, SMALL_PAGE];
  }
}

function longestAt<Item extends Range>(
  items: Item[] | undefined,
  address: number,
): Item | undefined {
  let found: Item | undefined;
  if (items)
    for (const item of items)
      if (
        item.start <= address &&
        address < item.end &&
        (!found || item.end - item.start > found.end - found.start)
      )
        found = item;
  return found;
}

function collect<Item extends Range>(
  pages: Map<number, Item[]>,
  shift: number,
  start: number,
  end: number,
  found: Item[],
): void {
  for (let page = start >>> shift; page <= (end - 1) >>> shift; page++) {
    const items = pages.get(page);
    // Each is taken only in the first page that it shares with the range.
    if (items)
      for (const item of items)
        if (item.start < end && start < item.end && Math.max(item.start, start) >>> shift === page)
          found.push(item);
  }
}
