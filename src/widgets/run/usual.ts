import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import type { Maze } from '../../core/maze';
import { familyViewOf } from '../../recording/families';
import type { FamilyView } from '../../recording/moment';

/** Past this many cells a side, numbers in the cells are too small to read. */
const LARGEST_LABELLED = 24;

/** What to show of a method where no lesson has chosen. */
export function usualFor(name: MethodName, { rows, cols }: Maze): ReturnType<FamilyView['usual']> {
  const method = ALL_METHODS[name];
  const { view, panels } = familyViewOf(method).usual(method);
  return { panels, view: Math.max(rows, cols) <= LARGEST_LABELLED ? view : undefined };
}
