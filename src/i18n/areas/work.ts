import type * as english from '../en/work';
import { areaOf } from '../area';

export const WORK_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/work.ts', '!../areas/*'], { eager: true }),
);
