import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import type { SolverName } from '../../core/solvers';
import { WORK_WORDS } from '../../i18n/areas/work';
import { RUNNABLE } from '../../practice/challenges';
import type { Link, Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { watchVisit } from '../../state/visit';
import { isSolver } from '../../recording/scores';
import { pageLanguage } from '../island/language';
import { useStore } from '../island/use-maze';
import { Comparison } from '../comparison/Comparison';
import { partsFor } from '../run/usual-parts';
import { RunView } from '../run/RunView';
import { extraFigure } from './extra-figure';
import { beginVisit } from './visit';

export function canStandIn({ method = '', rival }: Setup): boolean {
  return rival ? isSolver(method) && isSolver(rival) : Object.hasOwn(RUNNABLE, method);
}

function StandIn({ store, setup }: { store: MazeStore; setup: Setup }): JSX.Element {
  const root = useStore(store);
  const name = setup.method as keyof typeof RUNNABLE;
  const [names, onNames] = useState([name, setup.rival] as SolverName[]);
  const shared = { store, options: setup, opened: setup };
  return (
    <div ref={root}>
      {setup.rival ? (
        <Comparison {...shared} {...{ names, onNames }} />
      ) : (
        <RunView
          {...shared}
          {...partsFor(RUNNABLE[name], store.maze)}
          name={name}
          method={RUNNABLE[name]}
        />
      )}
    </div>
  );
}

/** Shows a link whose figure is gone. Gives the way to take it off the page again. */
export function standIn(link: Link & { maze: Maze }): () => void {
  const words = pageLanguage(WORK_WORDS).work.standIn;
  const { page } = document.body.dataset;
  const figure = extraFigure('stand-in');
  // If the page has a maze, that is what this one is shown and kept as.
  if (document.querySelector(`[data-maze="${page}"]`)) figure.element.dataset.maze = page;
  const store = beginVisit(link, figure.element).guest?.store as MazeStore;
  figure.show(words.title, words.caption, <StandIn store={store} setup={link.setup} />);
  const stop = watchVisit(remove);
  function remove(): void {
    stop();
    figure.remove();
  }
  return remove;
}
