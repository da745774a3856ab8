import type { Method } from '../method';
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

/**
 * Each file has one bug, and its cure in a comment: `// Missing:` for a line to add, or
 * `// Should be:` for one that replaces the line above. A test applies each cure.
 */
export const MISTAKES = {
  'no-marks': { search: noMarks.solve, recursive: true },
  'late-marks': { search: lateMarks.solve },
  'too-deep': { search: tooDeep.solve, recursive: true },
  'dead-ends-kept': { search: deadEndsKept.solve, recursive: true },
  'wrong-end-popped': { search: wrongEndPopped.solve, recursive: true },
  'wrong-end-taken': { search: wrongEndTaken.solve },
  'row-col-swapped': {
    search: searchWith(rowColSwapped.canEnter),
    recursive: true,
  },
  'no-lower-bound': {
    search: searchWith(noLowerBound.canEnter),
    recursive: true,
  },
  'wall-misread': {
    search: searchWith(wallMisread.canEnter),
    recursive: true,
  },
  'success-ignored': { search: successIgnored.solve, recursive: true },
  'stale-marks': { search: staleMarks.solve, recursive: true },
  'no-route-unchecked': { search: noRouteUnchecked.solve },
} satisfies Record<string, Method>;

export type MistakeName = keyof typeof MISTAKES;
