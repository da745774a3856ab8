import type * as english from '../en/answers';
import { areaOf } from '../area';

export const ANSWER_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/answers.ts', '!../areas/*'], { eager: true }),
);
