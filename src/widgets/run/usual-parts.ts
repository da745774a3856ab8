import type { Maze } from '../../core/maze';
import type { Method } from '../../core/method';
import type { View } from '../../recording/run-scene';
import type { Part } from './RunView';
import { FRONTIERS } from './Frontier';
import { CallStack, Stack } from './Stacks';

/** Past this many cells a side, numbers in the cells are too small to read. */
const LARGEST_LABELLED = 24;

interface Parts {
  view?: View;
  beside?: Part[];
}

const PARTS: Record<NonNullable<Method['keeps']>, Parts> = {
  stack: { beside: [Stack] },
  calls: { view: 'counts', beside: [CallStack] },
  queue: { view: 'counts', beside: [FRONTIERS.queue] },
  ranking: { view: 'estimates', beside: [FRONTIERS.ranking] },
};

/** What to show of a method where no lesson has chosen. */
export function partsFor({ keeps }: Method, { rows, cols }: Maze): Parts {
  const { view, beside } = keeps ? PARTS[keeps] : {};
  return { beside, view: Math.max(rows, cols) <= LARGEST_LABELLED ? view : undefined };
}
