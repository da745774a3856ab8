import type * as english from '../en/encoding';
import { areaOf } from '../area';

export const ENCODING_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/encoding.ts', '!../areas/*'], { eager: true }),
);
