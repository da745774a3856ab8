import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { pageLocale, pathTo } from '../../i18n/paths';
import { figureEmbeddedAs } from '../../state/first-figures';
import { LinkError, readLink, type Link } from '../../state/links';
import { LESSON_MAX_SIDE } from '../../state/maze-store';
import { isEmbed } from '../../state/storage';
import { pageVisit, isLink } from '../../state/visit';
import { isSolver } from '../../core/solvers';
import { pageLanguage } from '../island/language';
import { addressOf, PLAYGROUND, playgroundAddress } from '../sharing/addresses';
import { notify } from '../site/notices';
import { showEmbedded } from './embed';
import { beginVisit, endVisit } from './visit';

const root = document.documentElement;
let removeStandIn: (() => void) | undefined;

function complain(problem: 'damaged' | 'newer' | 'gone' | 'wider'): void {
  notify('link-message', {
    text: pageLanguage(PLAYGROUND_WORDS).playground.link[problem],
    role: 'alert',
  });
}

/** Links can hold any problem that the library solves. Figures draw a walk between two ends. */
function canBeDrawn({ maze, setup: { moves = 'step', breakWalls, exits } }: Link): boolean {
  return (maze?.isPlain() ?? true) && moves === 'step' && !breakWalls && !exits;
}

/** What the address asks for. If its link cannot be read, the reader is told why. */
function requested(): Link {
  let link: Link = { setup: {} };
  try {
    const read = isLink(location.hash) ? readLink(location.hash) : link;
    if (canBeDrawn(read)) link = read;
    else complain('wider');
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    complain(error.kind);
  }
  const embed = new URLSearchParams(location.search).get('embed');
  const page = document.body.dataset.page as string;
  return embed ? { ...link, figure: figureEmbeddedAs(page, embed) } : link;
}

function fits({ maze }: Link, maxSide: number): boolean {
  return !maze || Math.max(maze.rows, maze.cols) <= maxSide;
}

/** The figure on this page that can show the link just as it was made. */
function figureFor(link: Link): HTMLElement | undefined {
  const figures = [...document.querySelectorAll<HTMLElement>('[data-figure]')];
  const named = (name?: string): HTMLElement | undefined =>
    figures.find(({ dataset }) => dataset.figure === name);
  const { method } = link.setup;
  const playground = link.maze && (!method || isSolver(method)) ? named(PLAYGROUND) : undefined;
  const figure = named(link.figure) ?? playground ?? (link.figure ? undefined : figures[0]);
  const { method: own = method, maxSide = LESSON_MAX_SIDE } = figure?.dataset ?? {};
  return (!method || own === method) && fits(link, Number(maxSide)) ? figure : undefined;
}

/** The other page that a figure is now on, if any. */
async function pageNowWith(figure: string): Promise<string | undefined> {
  const pages: Record<string, string> = await fetch(`${import.meta.env.BASE_URL}figures.json`)
    .then((response) => response.json())
    .catch(() => ({}));
  const moved = Object.hasOwn(pages, figure) && pages[figure] !== document.body.dataset.page;
  return moved ? pathTo(pageLocale(), pages[figure]) : undefined;
}

/** A link whose figure has left the page follows it, or else gets a figure made for the purpose. */
async function openElsewhere(link: Link, signal: AbortSignal): Promise<void> {
  const { figure = '', maze, setup } = link;
  const page = await pageNowWith(figure);
  const { canStandIn, standIn } = await import('./StandIn');
  if (signal.aborted) return;
  if (page) return location.replace(addressOf(page, figure, location.hash));
  if (!maze) return complain('gone');
  if (canStandIn(setup) && fits(link, LESSON_MAX_SIDE)) removeStandIn = standIn({ ...link, maze });
  else location.replace(playgroundAddress(maze, setup));
}

let opening = new AbortController();

/** Makes the page show what its address says: a link, an embed, or the reader's own work. */
export async function followAddress(): Promise<void> {
  opening.abort();
  const { signal } = (opening = new AbortController());
  if (!removeStandIn && !isEmbed() && !isLink(location.hash) && !pageVisit.value?.guest) return;
  removeStandIn?.();
  removeStandIn = undefined;
  endVisit();

  const link = requested();
  const { maze } = link;
  const figure = figureFor(link);
  if (link.hidden && maze) {
    const { ask } = await import('./Question');
    if (!signal.aborted) removeStandIn = ask({ ...link, maze });
  } else if (link.figure || maze) {
    if (!figure) await openElsewhere(link, signal);
    else beginVisit(link, figure);
  }
  if (isEmbed()) showEmbedded(document.querySelector<HTMLElement>('.stand-in') ?? figure);
  root.classList.remove('is-arriving');
}
