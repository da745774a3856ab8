// What every page does by itself. It only listens: the code for each action is fetched on use.
import { followLanguage } from '../../state/code-language';
import { isEmbed } from '../../state/storage';
import { isLink } from '../../state/visit';
import { isInTextBox } from '../island/typing';
import { BOOKMARK, bookmark } from './bookmark';
import { unfoldOnDemand } from './folds';
import { guardWork, watchForMissingFiles } from './safekeeping';

const act = async (name: string, element?: HTMLElement): Promise<void> =>
  (await import('./actions')).act(name, element);

addEventListener('click', ({ target }) => {
  const element = (target as Element).closest<HTMLElement>('[data-act]');
  if (element?.dataset.act) act(element.dataset.act, element);
  const anchor = (target as Element).closest('a');
  if (anchor && isEmbed()) anchor.target = '_blank';
  // The other edition opens the same link, or the same place.
  if (anchor?.hreflang) anchor.hash = isLink(location.hash) ? location.hash : bookmark();
});

addEventListener('keydown', (event) => {
  const typing = isInTextBox(event);
  if (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/' || typing) return;
  event.preventDefault();
  act('search');
});

// The wheel is for scrolling. Over a number box with the focus, it would change the number instead.
addEventListener(
  'wheel',
  ({ target: box }) => {
    if (!(box instanceof HTMLInputElement) || box.type !== 'number' || box.readOnly) return;
    box.readOnly = true;
    setTimeout(() => (box.readOnly = false));
  },
  { capture: true, passive: true },
);

// Search engines take only whole addresses, which a build without SITE_URL cannot know.
for (const link of document.querySelectorAll<HTMLLinkElement>('link[hreflang]'))
  link.setAttribute('href', link.href);

if (!('popover' in document.body)) import('@oddbird/popover-polyfill');

followLanguage();
unfoldOnDemand();
guardWork();
watchForMissingFiles();

let hasHadLink = false;
async function followAddress(): Promise<void> {
  hasHadLink ||= isEmbed() || isLink(location.hash);
  if (hasHadLink) await (await import('../visiting/opening')).followAddress();
}
followAddress();
addEventListener('hashchange', followAddress);

if (location.hash.startsWith(BOOKMARK)) act('resume');
// Someone who only glances at a lesson is not made to download the whole notebook.
if (!isEmbed()) {
  if (document.body.dataset.page === 'index' || navigator.serviceWorker?.controller) act('offline');
  else addEventListener('click', () => act('offline'), { once: true });
}
