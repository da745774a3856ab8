import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { CLASSROOM_WORDS } from '../../i18n/areas/classroom';
import { LONGEST_EMBED, writeLinkWithin } from '../../state/links';
import { picturesOf, stateOf } from '../island/figure';
import { pageLanguage, useLanguage } from '../island/language';
import { showDialog } from '../sharing/dialog';
import { download } from '../sharing/download';
import { TakeAway } from '../sharing/TakeAway';
import { embedSnippet } from '../visiting/embed';
import { picturesAsSvg, pngOf } from './picture-files';
import { present } from './presenting';
import { LARGEST_WORKSHEET, printWorksheet } from './Worksheet';

export function openTeachMenu(figure: HTMLElement): void {
  showDialog(pageLanguage(CLASSROOM_WORDS).classroom.teach.title, <TeachMenu figure={figure} />);
}

function TeachMenu({ figure }: { figure: HTMLElement }): JSX.Element {
  const { teach } = useLanguage(CLASSROOM_WORDS).classroom;
  const name = figure.dataset.figure as string;
  const hasPicture = picturesOf(name).length > 0;
  const svg = (): Blob => picturesAsSvg(picturesOf(name), getComputedStyle(figure).backgroundColor);
  const link = stateOf(name);
  const { maze } = link;
  const fragment = writeLinkWithin(LONGEST_EMBED, link);
  const snippet = fragment && embedSnippet(figure, fragment);
  const small = maze && Math.max(maze.rows, maze.cols) <= LARGEST_WORKSHEET;

  const closing = (action: () => void) => (event: Event) => {
    (event.target as Element).closest('dialog')?.close();
    action();
  };

  return (
    <div class="teach">
      <div>
        <button type="button" onClick={closing(() => present(figure))}>
          {teach.present}
        </button>
        {teach.presentHelp}
      </div>
      {hasPicture && (
        <div role="group" aria-label={teach.save}>
          <button type="button" onClick={() => download(svg(), 'maze.svg')}>
            {teach.svg}
          </button>
          <button type="button" onClick={async () => download(await pngOf(svg()), 'maze.png')}>
            {teach.png}
          </button>
        </div>
      )}
      {maze && (
        <div>
          <button
            type="button"
            disabled={!small}
            onClick={closing(() => printWorksheet(maze, link.setup))}
          >
            {teach.worksheet}
          </button>
          {small ? teach.worksheetHelp : fill(teach.worksheetLimit, { limit: LARGEST_WORKSHEET })}
        </div>
      )}
      {snippet ? (
        <label class="field">
          <span>{teach.embed}</span>
          <textarea
            class="address"
            readOnly
            rows={4}
            value={snippet}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      ) : (
        teach.tooLarge
      )}
      {snippet && <TakeAway text={snippet} />}
    </div>
  );
}
