// None of this is fetched on use, since it is needed just when fetching fails.
import { watch } from '../../state/storage';
import { isWorkAtRisk, workFile } from '../../state/work-file';
import { pageLanguage } from '../island/language';
import { download } from '../sharing/download';
import { dismiss, notify } from './notices';

export function saveWorkFile(): void {
  download(new Blob([workFile()], { type: 'application/json' }), 'maze-notebook-work.json');
}

let offered: 'updated' | 'missing' | undefined;

/** Offers a reload, and says truly whether the reader's work would survive it. */
export function offerReload(reason: 'updated' | 'missing'): void {
  const { reload: words, saveFile } = pageLanguage().notices;
  const atRisk = isWorkAtRisk('page');
  offered = reason;
  document.documentElement.classList.remove('is-arriving');
  notify('update', {
    text: `${words[reason]} ${atRisk ? words.loses : words.keeps}`,
    actions: { ...(atRisk && { [saveFile]: saveWorkFile }), [words.now]: () => location.reload() },
  });
}

/** Says when the browser stops storing the reader's work, and asks before that work is lost. */
export function guardWork(): void {
  let warned = false;
  const ask = (event: Event): void => event.preventDefault();
  function review(): void {
    const { unsaved, saveFile } = pageLanguage().notices;
    const atRisk = isWorkAtRisk('tab');
    if (atRisk && !warned)
      notify('at-risk', { text: unsaved, role: 'alert', actions: { [saveFile]: saveWorkFile } });
    if (!atRisk && warned) dismiss('at-risk');
    warned = atRisk;
    if (offered && document.querySelector('.notices > .update')) offerReload(offered);
    // Only while it is needed, since this listener keeps a page out of the Back button's cache.
    if (isWorkAtRisk('page')) addEventListener('beforeunload', ask);
    else removeEventListener('beforeunload', ask);
  }
  watch(undefined, review);
  if (isWorkAtRisk('tab')) review();
}

/** After a deployment, the files that an open page fetches on use are gone from the host. */
export function watchForMissingFiles(): void {
  const answered = new WeakSet<object>();
  addEventListener('vite:preloadError', (event) => {
    answered.add((event as Event & { payload: Error }).payload);
    offerReload('missing');
  });
  addEventListener('astro:hydration-error', (event) => {
    event.preventDefault();
    offerReload('missing');
  });
  addEventListener('unhandledrejection', (event) => {
    if (answered.has(event.reason)) event.preventDefault();
  });
}
