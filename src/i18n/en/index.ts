import { answers } from './answers';
import { check } from './checking';
import { classroom } from './classroom';
import { coding } from './coding';
import { comments } from './comments';
import { controls } from './controls';
import { debugging } from './debugger';
import { encoding } from './encoding';
import { frontier } from './families/frontier';
import { stack } from './families/stack';
import { table } from './families/table';
import { walk } from './families/walk';
import { narration } from './narration';
import { playground } from './playground';
import { practice } from './practice';
import { doubts, problems } from './problems';
import { site } from './site';
import { testing } from './testing';
import { vocabulary } from './vocabulary';
import { work } from './work';

/** All the words, with `{slots}` for values. Only the build loads them all at once. */
export const en = {
  site,
  widgets: {
    ...vocabulary,
    ...controls,
    encoding,
    narration,
    families: { walk, stack, table, frontier },
    playground,
    answers,
    coding,
    check,
    debugging,
    testing,
    classroom,
    work,
    comments,
    practice,
    doubts,
    problems,
  },
};

/** Every language has this shape, so a missing key fails the type check. */
export type Words = typeof en;
