import type { CellLinks } from '../containers';
import type { Cell } from '../maze';

/** Follows cameFrom to the entrance, the one cell that came from itself. */
export function routeBack(cameFrom: CellLinks, end: Cell): Cell[] {
  const backwards = [end]; // @found
  let here = end;
  while (cameFrom.get(here) !== here) {
    here = cameFrom.get(here); // @found
    backwards.push(here); // @found
  }
  return backwards.reverse(); // @found
}
