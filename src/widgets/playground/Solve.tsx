import type { JSX } from 'preact';
import type { SolverName } from '../../core/solvers';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import type { Part } from '../run/parts';
import { RoutePager } from '../run/RoutePager';
import { RunView } from '../run/RunView';
import { usualFor } from '../run/usual';
import { Answer, AnswerSettings } from './Answer';

/** While the pager is on one of many routes, that is the one to write out. */
const AnswerPart: Part = ({ store, summary, shot }) => {
  const route = shot?.marker === 'countRoute' && !shot.totals.ending && shot.scene.lines.route;
  return (
    <Answer
      maze={store.maze}
      ending={route ? { outcome: 'found', route: [...route] } : summary}
      paged={!!route}
    />
  );
};

interface Props {
  store: MazeStore;
  name: SolverName;
  options: Setup;
  opened?: Setup;
  setup: Setup;
  onChange(change: Setup): void;
}

/** One method on the playground's maze, with its route written out. */
export function Solve({ setup, onChange, ...props }: Props): JSX.Element {
  const { store, name } = props;
  return (
    <AnswerSettings.Provider value={{ name, setup, onChange }}>
      <RunView
        {...props}
        {...usualFor(name, store.maze)}
        isTool
        above={name === 'all-routes' ? [RoutePager] : []}
        below={[AnswerPart]}
      />
    </AnswerSettings.Provider>
  );
}
