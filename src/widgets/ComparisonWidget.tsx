import type { SolverName } from '../core/solvers';
import type { MazeSource } from '../state/saved-mazes';
import { isSolver } from '../trace/scores';
import { Comparison } from './comparison/Comparison';
import { DetourMap } from './comparison/DetourMap';
import { useVisit } from './common/figure';
import { island } from './common/language';
import { useMaze } from './common/use-maze';
import { useStateFor } from './common/use-state-for';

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
          <Comparison {...{ store, names, onNames, opened }} options={opened} />
        ) : (
          <DetourMap store={store} />
        )}
      </div>
    );
  },
);
