import type { JSX } from 'preact';
import { withEnd } from '../../core/edits';
import { runMethod } from '../../core/method';
import { SOLVERS } from '../../core/solvers';
import { fill } from '../../core/template';
import { bareScene } from '../../drawing/scene';
import { cellName } from '../../i18n/cell-names';
import type { MazeStore } from '../../state/maze-store';
import { detoursOf } from '../../recording/detours';
import { Board } from '../board/Board';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useLanguage } from '../island/language';

const LONG_DETOUR = 8;

/** Shades each cell by the moves that backtracking would waste if the exit stood there. */
export function DetourMap({ store }: { store: MazeStore }): JSX.Element {
  const { detours: words, count } = useLanguage();
  const { maze } = store;
  const detours = detoursOf(maze);
  const { route } = runMethod(maze, SOLVERS.backtracking);
  const scene = { ...bareScene(maze), lines: { route } };
  for (const [cell, wasted] of detours) {
    scene.labels.set(cell, String(wasted));
    if (wasted > 0) scene.tiles.set(cell, wasted < LONG_DETOUR ? 'detour' : 'long-detour');
  }
  const values = {
    exit: cellName(maze, maze.exit),
    moves: count(route.length - 1, 'move'),
    shortest: route.length - 1 - (detours.get(maze.exit) ?? 0),
    best: detours.size - scene.tiles.size,
    exits: detours.size,
  };

  return (
    <div class="widget lens">
      <Board scene={scene} onChoose={(cell) => store.commit(withEnd(maze, 'exit', cell))} />
      <div class="desk">
        <Announcer class="status narration">
          {fill(route.length > 0 ? words.here : words.unreachable, values)}
        </Announcer>
        <p class="status narration">{fill(words.summary, values)}</p>
        <Tools store={store} resizable={false} />
      </div>
    </div>
  );
}
