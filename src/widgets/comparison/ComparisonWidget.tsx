import { isSolver, type SolverName } from '../../core/solvers';
import type { MazeSource } from '../../state/saved-mazes';
import { Comparison } from './Comparison';
import { DetourMap } from './DetourMap';
import { useVisit } from '../island/figure';
import { island } from '../island/language';
import { useMaze } from '../island/use-maze';
import { useStateFor } from '../island/use-state-for';

/** The methods that the lessons have covered by the time that they compare any. */
const TAUGHT: SolverName[] = [
  'erasing',
  'backtracking',
  'all-routes',
  'step-counts',
  'breadth-first',
  'a-star',
];

/** Two methods racing, or with none named, backtracking against the shortest for every exit. */
export const ComparisonWidget = island(
  ({ maze, methods }: { maze: MazeSource; methods?: SolverName[] }) => {
    const [store, root] = useMaze(maze);
    const opened = useVisit()?.setup;
    const linked = [opened?.method, opened?.rival];
    const [names, onNames] = useStateFor(opened, linked.every(isSolver) ? linked : methods);
    return (
      <div ref={root}>
        {methods && names ? (
          <Comparison {...{ store, names, onNames, opened }} options={opened} choices={TAUGHT} />
        ) : (
          <DetourMap store={store} />
        )}
      </div>
    );
  },
);
