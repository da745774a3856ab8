import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { COMPASS } from '../../core/directions';
import { fill } from '../../core/template';
import { bareScene } from '../../drawing/scene';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import { cellName } from '../../i18n/cell-names';
import type { MazeStore } from '../../state/maze-store';
import { Board } from '../board/Board';
import { historyOf } from '../board/history';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useLanguage } from '../island/language';
import { Sharing } from '../sharing/Sharing';
import { NumbersEditor, type Typed } from './NumbersEditor';
import { lookUp, useProbe } from './probe';

/** The picture beside its numbers. Editing either changes both. */
export function Twins({ store }: { store: MazeStore }): JSX.Element {
  const { encoding, directions, list } = useLanguage(ENCODING_WORDS);
  const { maze } = store;
  const probe = useProbe(maze, { row: 3, col: 2 });
  const scene = { ...bareScene(maze), current: probe.cell };
  const neighbours = COMPASS.flatMap((direction) => {
    const cell = maze.step(probe.cell, direction);
    if (!maze.isOpen(cell)) return [];
    scene.tiles.set(cell, 'neighbour');
    return `${directions[direction.name]} ${cellName(maze, cell)}`;
  });

  const [last, setTyped] = useState<Typed>();
  useLayoutEffect(() => setTyped((last) => (last?.maze === maze ? last : undefined)), [maze]);
  const typed = last?.maze === maze ? last : undefined;
  const history = historyOf(store);
  // A slip has not changed the maze, so Undo takes back the slip alone.
  if (typed?.error) {
    history.undo = () => setTyped(undefined);
    history.restore = () => (setTyped(undefined), store.replace(store.example));
  }

  return (
    <div class="widget twins">
      <div class="stage">
        <Board scene={scene} store={store} onPoint={probe.point} />
        <Tools store={store} history={history}>
          <Sharing />
        </Tools>
      </div>
      <div class="desk">
        <NumbersEditor {...{ store, probe, typed, setTyped }} />
        <Announcer class="reading">
          <code>{lookUp(maze, probe)}</code>{' '}
          {neighbours.length > 0
            ? fill(encoding.neighbours, { cells: list(neighbours) })
            : encoding.noNeighbours}
        </Announcer>
      </div>
    </div>
  );
}
