import { WORK_WORDS } from '../../i18n/areas/work';
import { guestFrom } from '../../state/guest';
import { writeLink, type Link } from '../../state/links';
import { isEmbed } from '../../state/storage';
import { pageVisit, isLink, type Visit } from '../../state/visit';
import { stateOf } from '../island/figure';
import { pageLanguage } from '../island/language';
import { pageAddress } from '../sharing/addresses';
import { unfold } from '../site/folds';
import { dismiss, notify } from '../site/notices';

const NOTICE = 'link-message';

/** A new entry in the tab's history, so that Back returns to the link with its edits. */
function leave(): void {
  history.pushState(null, '', pageAddress(location.search));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Shows what a link brought in a figure, in place of the reader's own maze and code. */
export function beginVisit(link: Link, figure: HTMLElement): Visit {
  const words = pageLanguage(WORK_WORDS).work.visit;
  const { figure: name = '', maze: mazeId, maxSide } = figure.dataset;
  const place = { mazeId, maxSide: Number(maxSide) || undefined };
  const guest = guestFrom(link, place);
  const visit = { figure: name, setup: link.setup, guest };
  pageVisit.set(visit);
  unfold(figure);
  // Scrolling inside an embed would scroll the page around it too.
  if (isEmbed()) return visit;

  function keep(): void {
    guest.keep();
    history.replaceState(null, '', pageAddress(location.search));
    pageVisit.set({ ...visit, guest: undefined });
    notify(NOTICE, { text: link.maze ? words.kept : words.keptCode });
  }
  const canKeep = !link.maze || mazeId;
  const actions = { ...(canKeep && { [words.keep]: keep }), [words.leave]: leave };
  notify(NOTICE, { text: link.maze ? words.maze : words.code, actions, stays: true });
  figure.scrollIntoView();
  return visit;
}

export function endVisit(): void {
  dismiss(NOTICE);
  pageVisit.set(undefined);
}

// While the address holds a link, following an anchor must not take it out.
addEventListener('click', (event) => {
  const anchor = (event.target as Element).closest('a');
  const visit = pageVisit.value;
  if (!anchor || !isLink(location.hash) || isEmbed()) return;
  if (anchor.hreflang && visit?.guest) {
    const { maze, setup, figure, texts } = stateOf(visit.figure);
    const sent = Object.entries(texts ?? {}).filter(([id]) => visit.guest?.textFor(id));
    anchor.hash = writeLink({ maze, setup, figure, texts: Object.fromEntries(sent) });
  }
  const id = decodeURIComponent(anchor.hash.slice(1));
  const target = anchor.pathname === location.pathname && document.getElementById(id);
  if (!target || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  unfold(target);
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
});
