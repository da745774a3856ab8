import type * as english from '../en/checking';
import { areaOf } from '../area';

export const CHECKING_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/checking.ts', '!../areas/*'], { eager: true }),
);
