import type * as english from '../en/debugger';
import { areaOf } from '../area';

export const DEBUGGER_WORDS = areaOf(
  import.meta.glob<typeof english>(['../*/debugger.ts', '!../areas/*'], { eager: true }),
);
