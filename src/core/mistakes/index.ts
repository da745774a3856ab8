import { CLOCKWISE } from '../directions';
import type { Method } from '../method';
import { FRONTIER } from '../tracing/frontier';
import { STACK } from '../tracing/stack';
import { WALK } from '../tracing/walk';
import * as deadEndsKept from './dead-ends-kept';
import * as diagonalsOverlooked from './diagonals-overlooked';
import * as directionMissing from './direction-missing';
import * as directionUnsaved from './direction-unsaved';
import * as endMisplaced from './end-misplaced';
import * as lateMarks from './late-marks';
import * as marksKept from './marks-kept';
import * as noLowerBound from './no-lower-bound';
import * as noMarks from './no-marks';
import * as noRouteUnchecked from './no-route-unchecked';
import * as rowColSwapped from './row-col-swapped';
import { runTwice } from './run-twice';
import { searchWith } from './search-with';
import * as staleMarks from './stale-marks';
import { STARING } from './staring';
import * as successIgnored from './success-ignored';
import * as tooDeep from './too-deep';
import * as wallMisread from './wall-misread';
import * as wrongEndPopped from './wrong-end-popped';
import * as wrongEndTaken from './wrong-end-taken';

const RECURSIVE = { family: STACK, recursive: true };

/** For a file that is only part of a search: `complete` makes the whole from its function. */
function partOf<Listed>(
  complete: (listed: Listed) => Method['search'],
  listed: Listed,
): Method {
  return { ...RECURSIVE, complete, search: complete(listed) };
}

/**
 * Each file has one bug, and its cure in a comment: `// Missing:` for a line to add, or
 * `// Should be:` for one that replaces the line above.
 */
export const MISTAKES = {
  'no-marks': { family: WALK, search: noMarks.solve, recursive: true },
  'direction-unsaved': { family: STARING, search: directionUnsaved.solve },
  'late-marks': {
    family: FRONTIER,
    search: lateMarks.solve,
    wants: 'shortest',
  },
  'too-deep': { ...RECURSIVE, search: tooDeep.solve },
  'dead-ends-kept': { ...RECURSIVE, search: deadEndsKept.solve },
  'wrong-end-popped': { ...RECURSIVE, search: wrongEndPopped.solve },
  'wrong-end-taken': {
    family: FRONTIER,
    search: wrongEndTaken.solve,
    wants: 'shortest',
  },
  'row-col-swapped': partOf(searchWith, rowColSwapped.canEnter),
  'no-lower-bound': partOf(searchWith, noLowerBound.canEnter),
  'wall-misread': partOf(searchWith, wallMisread.canEnter),
  'direction-missing': { ...RECURSIVE, search: directionMissing.solve },
  'diagonals-overlooked': {
    ...RECURSIVE,
    search: diagonalsOverlooked.solve,
    directions: [
      ...CLOCKWISE,
      'south-east',
      'south-west',
      'north-west',
      'north-east',
    ],
  },
  'end-misplaced': { ...RECURSIVE, search: endMisplaced.solve },
  'success-ignored': { ...RECURSIVE, search: successIgnored.solve },
  'stale-marks': {
    ...partOf(runTwice, staleMarks.solve),
    visitsPerCell: 2,
  },
  'marks-kept': { family: STACK, search: marksKept.solve, wants: 'count' },
  'no-route-unchecked': {
    family: FRONTIER,
    search: noRouteUnchecked.solve,
    wants: 'shortest',
  },
} satisfies Record<string, Method>;

export type MistakeName = keyof typeof MISTAKES;
