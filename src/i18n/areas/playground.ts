import type * as english from '../en/playground';
import { areaOf } from '../area';

export const PLAYGROUND_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/playground.ts', '!../areas/*'], { eager: true }),
);
