import { keepOffline } from './offline';

/** What a `data-act` attribute can name, and what a page does as it opens. */
const ACTIONS: Record<string, (element: HTMLElement) => unknown> = {
  offline: keepOffline,
  work: async () => (await import('./MyWork')).openMyWork(),
  resume: async () => (await import('./resume')).resume(),
  search: async () => (await import('./Search')).openSearch(),
  teach: async (button) =>
    (await import('../teaching/TeachMenu')).openTeachMenu(button.closest('figure') as HTMLElement),
};

export function act(name: string, element: HTMLElement = document.body): void {
  const run = (): unknown => ACTIONS[name](element);
  // The first figure loads the page's script early, perhaps before the rest has been parsed.
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', run);
  else run();
}
