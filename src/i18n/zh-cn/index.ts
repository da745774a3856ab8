import type { Words } from '../en';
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

export const zhCn: Words = {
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
    practice,
    classroom,
    work,
    comments,
    doubts,
    problems,
  },
};
