import type { Method } from '../method';
import { SOLVERS } from '../solvers';
import { FRONTIER } from '../tracing/frontier';
import { STACK } from '../tracing/stack';
import { WALK } from '../tracing/walk';
import { walkForgetfully } from './forgetful';
import { recurse } from './recursive-backtracking';
import { searchWithStack } from './stacked-frontier';
import { countUnguarded } from './unguarded-step-counts';

/** Searches that a lesson runs to make a point, and that the library does not offer. */
export const DEMOS = {
  forgetful: { family: WALK, search: walkForgetfully },
  'recursive-backtracking': {
    family: STACK,
    search: recurse,
    recursive: true,
  },
  'stacked-frontier': { family: FRONTIER, search: searchWithStack },
  'unguarded-step-counts': {
    ...SOLVERS['step-counts'],
    search: countUnguarded,
  },
} satisfies Record<string, Method>;

export type DemoName = keyof typeof DEMOS;
