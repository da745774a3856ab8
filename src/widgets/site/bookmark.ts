import type { Setup } from '../../state/links';
import { shownBy, stateOf } from '../island/figure';

export const BOOKMARK = '#resume=';

/** Where the reader is on a page, in terms that its other editions share. */
export interface Bookmark {
  section: number;
  figures: [name: string, setup: Setup][];
}

/** Everything that an address can point at. Each edition has the same, in the same order. */
export function anchors(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('main :is(h2, h3, figure)[id]')];
}

/** A fragment with the section in the address, and each figure that the reader has worked with. */
export function bookmark(): string {
  const section = anchors().findIndex((anchor) => anchor.matches(':target'));
  const figures = [...document.querySelectorAll<HTMLElement>('[data-method]')]
    .map(({ dataset }) => dataset.figure as string)
    .filter((name) => shownBy(name, 'touched')?.current)
    .map((name) => [name, stateOf(name).setup]);
  if (section < 0 && figures.length === 0) return '';
  return BOOKMARK + encodeURIComponent(JSON.stringify({ section, figures }));
}
