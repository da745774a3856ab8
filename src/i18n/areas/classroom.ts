import type * as english from '../en/classroom';
import { areaOf } from '../area';

export const CLASSROOM_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/classroom.ts', '!../areas/*'], { eager: true }),
);
