import type { Method } from '../method';
import { FRONTIER } from '../tracing/frontier';
import { STACK } from '../tracing/stack';
import { WALK } from '../tracing/walk';
import * as deadEndsKept from './dead-ends-kept';
import * as lateMarks from './late-marks';
import * as noLowerBound from './no-lower-bound';
import * as noMarks from './no-marks';
import * as noRouteUnchecked from './no-route-unchecked';
import * as rowColSwapped from './row-col-swapped';
import { searchWith } from './search-with';
import * as staleMarks from './stale-marks';
import * as successIgnored from './success-ignored';
import * as tooDeep from './too-deep';
import * as wallMisread from './wall-misread';
import * as wrongEndPopped from './wrong-end-popped';
import * as wrongEndTaken from './wrong-end-taken';

const RECURSIVE = { family: STACK, recursive: true };

/**
 * Each file has one bug, and its cure in a comment: `// Missing:` for a line to add, or
 * `// Should be:` for one that replaces the line above. A test applies each cure.
 */
export const MISTAKES = {
  'no-marks': { family: WALK, search: noMarks.solve, recursive: true },
  'late-marks': { family: FRONTIER, search: lateMarks.solve },
  'too-deep': { ...RECURSIVE, search: tooDeep.solve },
  'dead-ends-kept': { ...RECURSIVE, search: deadEndsKept.solve },
  'wrong-end-popped': { ...RECURSIVE, search: wrongEndPopped.solve },
  'wrong-end-taken': { family: FRONTIER, search: wrongEndTaken.solve },
  'row-col-swapped': {
    ...RECURSIVE,
    search: searchWith(rowColSwapped.canEnter),
  },
  'no-lower-bound': {
    ...RECURSIVE,
    search: searchWith(noLowerBound.canEnter),
  },
  'wall-misread': {
    ...RECURSIVE,
    search: searchWith(wallMisread.canEnter),
  },
  'success-ignored': { ...RECURSIVE, search: successIgnored.solve },
  'stale-marks': { ...RECURSIVE, search: staleMarks.solve },
  'no-route-unchecked': {
    family: FRONTIER,
    search: noRouteUnchecked.solve,
  },
} satisfies Record<string, Method>;

export type MistakeName = keyof typeof MISTAKES;
