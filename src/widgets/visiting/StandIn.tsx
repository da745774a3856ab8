import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMethod, type MethodName } from '../../core/all-methods';
import type { Maze } from '../../core/maze';
import { isSolver, SOLVER_NAMES, type SolverName } from '../../core/solvers';
import { WORK_WORDS } from '../../i18n/areas/work';
import type { Link, Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { pageVisit } from '../../state/visit';
import { pageLanguage } from '../island/language';
import { useStore } from '../island/use-maze';
import { Comparison } from '../comparison/Comparison';
import { usualFor } from '../run/usual';
import { RunView } from '../run/RunView';
import { extraFigure } from './extra-figure';
import { beginVisit } from './visit';

export function canStandIn({ method = '', rival }: Setup): boolean {
  return rival ? isSolver(method) && isSolver(rival) : isMethod(method);
}

function StandIn({ store, setup }: { store: MazeStore; setup: Setup }): JSX.Element {
  const root = useStore(store);
  const name = setup.method as MethodName;
  const [names, onNames] = useState([name, setup.rival] as SolverName[]);
  const shared = { store, options: setup, opened: setup };
  return (
    <div ref={root}>
      {setup.rival ? (
        <Comparison {...shared} {...{ names, onNames }} choices={SOLVER_NAMES} />
      ) : (
        <RunView {...shared} {...usualFor(name, store.maze)} name={name} />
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
  const stop = pageVisit.watch(remove);
  function remove(): void {
    stop();
    figure.remove();
  }
  return remove;
}
