import type * as english from '../en/comments';
import { areaOf } from '../area';

export const COMMENT_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/comments.ts', '!../areas/*'], { eager: true }),
);
