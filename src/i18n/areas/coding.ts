import type * as english from '../en/coding';
import { areaOf } from '../area';

export const CODING_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/coding.ts', '!../areas/*'], { eager: true }),
);
