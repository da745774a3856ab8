import type * as english from '../en/problems';
import { areaOf } from '../area';

export const PROBLEM_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/problems.ts', '!../areas/*'], { eager: true }),
);
