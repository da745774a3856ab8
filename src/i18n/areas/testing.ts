import type * as english from '../en/testing';
import { areaOf } from '../area';

export const TESTING_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/testing.ts', '!../areas/*'], { eager: true }),
);
