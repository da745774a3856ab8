import { CLASSROOM_WORDS } from '../../i18n/areas/classroom';
import { shownBy, type Stepping } from '../island/figure';
import { pageLanguage } from '../island/language';

/** What each key does. A clicker sends Page Up and Page Down. */
const KEYS: Record<string, keyof Stepping> = {
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  PageDown: 'forward',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  PageUp: 'back',
  Home: 'start',
};

/** Everything on the page that is outside an element, and so must not take the focus. */
function outside(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement as HTMLElement;
  const beside = [...parent.children].filter(
    (other) => other !== element && !other.matches('#help'),
  );
  return [...(beside as HTMLElement[]), ...(parent === document.body ? [] : outside(parent))];
}

/** Fills the screen with one figure. */
export function present(figure: HTMLElement): void {
  const listening = new AbortController();
  const { signal } = listening;
  const scrolled = scrollY;
  const covered = outside(figure);
  const exit = Object.assign(document.createElement('button'), {
    className: 'icon-button leave',
    onclick: leave,
  });
  exit.dataset.icon = 'close';
  exit.setAttribute('aria-label', pageLanguage(CLASSROOM_WORDS).classroom.teach.leave);

  function leave(): void {
    listening.abort();
    exit.remove();
    figure.classList.remove('presenting');
    document.documentElement.classList.remove('is-presenting');
    for (const other of covered) other.inert = false;
    if (document.fullscreenElement) document.exitFullscreen();
    scrollTo(0, scrolled);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if ((event.target as Element).closest('dialog')) return;
    if (event.key === 'Escape')
      return figure.querySelector('[aria-expanded=true]') ? undefined : leave();
    // In a maze or a box the arrows have work of their own. The clicker's keys always step.
    const busy = (event.target as Element).matches(
      '[role=gridcell], input, select, textarea, canvas, [contenteditable]',
    );
    const step = shownBy(figure.dataset.figure as string, 'stepping')?.[KEYS[event.key]];
    if (!step || (busy && !event.key.startsWith('Page'))) return;
    event.preventDefault();
    event.stopPropagation();
    step();
  }

  figure.append(exit);
  figure.classList.add('presenting');
  document.documentElement.classList.add('is-presenting');
  figure.tabIndex = -1;
  for (const other of covered) other.inert = true;
  // A maze that is walked takes the arrows itself.
  (figure.querySelector<HTMLElement>('.field-of-play') ?? figure).focus();
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), {
    signal,
  });
  // Where full screen is refused, as on an iPhone, the figure still fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}
