import type * as english from '../en/practice';
import { areaOf } from '../area';

export const PRACTICE_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/practice.ts', '!../areas/*'], { eager: true }),
);
