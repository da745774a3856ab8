import { readSetup, writeSetup } from '../../state/links';
import { attempt } from '../../state/storage';
import { redrawn, shownBy } from '../island/figure';
import { anchors, BOOKMARK, type Bookmark } from './bookmark';
import { unfold } from './folds';

/** Opens the page where the reader left its other edition. */
export function resume(): void {
  const text = location.hash.slice(BOOKMARK.length);
  history.replaceState(null, '', location.pathname + location.search);
  attempt(() => {
    const { section, figures }: Bookmark = JSON.parse(decodeURIComponent(text));
    for (const [name, given] of figures) {
      // Through a link's fields, which drops whatever a figure could not take.
      const setup = readSetup(writeSetup(given));
      unfold(document.querySelector(`[data-figure="${CSS.escape(name)}"]`));
      // The figure may not be alive yet, and takes up the reader's maze just after it is.
      const steerWhenAlive = (): unknown =>
        setTimeout(() => {
          const steer = shownBy(name, 'steer');
          if (!steer) return;
          stop();
          steer(setup);
        });
      const stop = redrawn.watch(steerWhenAlive);
      steerWhenAlive();
    }
    const anchor = anchors()[section];
    if (anchor) location.replace(`#${anchor.id}`);
  });
}
