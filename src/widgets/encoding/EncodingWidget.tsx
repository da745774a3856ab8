import type { MazeSource } from '../../state/saved-mazes';
import { Axes } from './Axes';
import { Edge } from './Edge';
import { Keys } from './Keys';
import { Spellings } from './Spellings';
import { Twins } from './Twins';
import { island } from '../island/language';
import { useMaze } from '../island/use-maze';

const VIEWS = { twins: Twins, axes: Axes, edge: Edge, spellings: Spellings, keys: Keys };

export type EncodingView = keyof typeof VIEWS;

/** The figures that look at a maze as data, with no search running. */
export const EncodingWidget = island(({ maze, view }: { maze: MazeSource; view: EncodingView }) => {
  const View = VIEWS[view];
  const [store, root] = useMaze(maze);
  return (
    <div ref={root}>
      <View store={store} />
    </div>
  );
});
