import type { Maze } from '../../core/maze';
import { pageLocale, pathTo } from '../../i18n/paths';
import { writeLink, type Setup } from '../../state/links';
import { isEmbed } from '../../state/storage';
import { isSolver } from '../../core/solvers';

export const PLAYGROUND = 'playground';

/** The address of a figure on another page. From an embed it is an embed too. */
export function addressOf(page: string, figure: string, fragment: string): string {
  return page + (isEmbed() ? `?embed=${figure}` : '') + fragment;
}

export function playgroundAddress(
  maze: Maze,
  { method, step, looks, ...options }: Setup = {},
): string {
  // The playground has no lesson's demonstration, and a step means nothing in another method.
  const setup = isSolver(method) ? { ...options, method, step, looks } : options;
  return addressOf(
    pathTo(pageLocale(), 'playground'),
    PLAYGROUND,
    writeLink({ figure: PLAYGROUND, maze, setup }),
  );
}

/** This page's address, with no fragment. */
export function pageAddress(search: string = ''): string {
  return location.origin + location.pathname + search;
}
