import { withCells, withEnd } from '../../core/edits';
import type { Cell, Maze, Position } from '../../core/maze';
import { resized } from '../../core/resize';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { shownBy, stateOf, type Steering } from '../island/figure';
import { pageLanguage } from '../island/language';

/** What a phrase of the prose does to its figure. With no place given, the run is shown finished. */
export interface Deed extends Steering {
  size?: [rows: number, cols: number];
  walls?: Position[];
  open?: Position[];
  exit?: Position;
}

/** The reader's maze is changed if it has the cells that are named, and otherwise the example is. */
function changed(current: Maze, example: Maze, deed: Deed): Maze {
  const { size, walls = [], open = [], exit } = deed;
  const exits = exit ? [exit] : [];
  const fits = [...walls, ...open, ...exits].every((position) => current.contains(position));
  let maze = size ? resized(current, ...size) : fits ? current : example;
  const cells = (positions: Position[]): Cell[] =>
    positions.filter((at) => maze.contains(at)).map(({ row, col }) => maze.cellAt(row, col));
  maze = withCells(withCells(maze, cells(walls), false), cells([...open, ...exits]), true);
  return cells(exits).reduce((moved, cell) => withEnd(moved, 'exit', cell), maze);
}

/** For each maze, the latest deed while it is still in force, and how its figure was set before it. */
const inForce = new WeakMap<MazeStore, { figure: string; setup: Setup; undo(): void }>();

/**
 * Does what a phrase says, and puts a button after it that undoes that. It first undoes the phrase
 * before, since each sentence describes its own change alone.
 */
export function perform(phrase: HTMLElement, figure: string): void {
  const store = shownBy(figure, 'store');
  if (!store) return;
  const deed: Deed = JSON.parse(phrase.dataset.deed as string);
  const steer = (steering: Steering): void => shownBy(figure, 'steer')?.(steering);
  const earlier = inForce.get(store);
  const setup = earlier?.figure === figure ? earlier.setup : stateOf(figure).setup;
  earlier?.undo();

  const before = store.maze;
  store.commit(changed(before, store.example, deed));
  const after = store.maze;
  steer({ ...setup, step: undefined, looks: undefined, ...deed });

  const button = document.createElement('button');
  // Once the reader has edited the maze again, the figure's own Undo is the way back.
  const stop = store.subscribe(() => store.isDraft || store.maze === after || withdraw());
  function withdraw(): void {
    stop();
    button.remove();
    inForce.delete(store as MazeStore);
  }
  function undo(): void {
    withdraw();
    if (after !== before) store?.undo();
    steer(setup);
  }
  Object.assign(button, { className: 'undo-deed', textContent: pageLanguage().tools.undo });
  button.onclick = () => (phrase.focus({ preventScroll: true }), undo());
  phrase.after(button);
  inForce.set(store, { figure, setup, undo });
}
