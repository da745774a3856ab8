import { mazeToRows } from '../formats/rows';
import type { Cell } from '../maze';
import type { Route } from '../method';
import type { Task } from '../tracing/stack';
import { GaveUp } from '../tracing/trace';

/** Whether a search may step onto a cell of a plain grid. */
export type Test = (grid: number[][], row: number, col: number) => boolean;

function present<Item>(item?: Item): Item {
  if (item === undefined) throw new GaveUp('crash');
  return item;
}

/** A list that stops the run when it is read past its end, as in Python and Java. */
function checked<Item>(list: Item[]): Item[] {
  return new Proxy(list, {
    get(_, key) {
      if (key === 'at') return (index: number) => present(list.at(index));
      return /^-?\d/.test(String(key))
        ? present(list[Number(key)])
        : Reflect.get(list, key);
    },
  });
}

/** A sound recursive search that believes whatever a test tells it about the grid. */
export function searchWith(canEnter: Test): (task: Task) => Route {
  return ({ maze, directions, trace }) => {
    const grid = checked(mazeToRows(maze).map(checked));
    const marked = new Set<Cell>();
    // A negative index stands for a cell counted from the far side.
    const cellAt = (row: number, col: number): Cell =>
      maze.cellAt(
        (row + maze.rows) % maze.rows,
        (col + maze.cols) % maze.cols,
      );

    function explore(row: number, col: number): Cell[] | null {
      const here = cellAt(row, col);
      marked.add(here);
      trace.advance(here);
      if (here === maze.exit) return [here];
      for (const direction of directions) {
        const [r, c] = [row + direction.row, col + direction.col];
        const blocked = !canEnter(grid, r, c);
        if (blocked || marked.has(cellAt(r, c))) {
          trace.look(maze.step(here, direction), blocked, !blocked);
          continue;
        }
        const rest = explore(r, c);
        if (rest) return [here, ...rest];
      }
      trace.retreat(here);
      return null;
    }
    const { row, col } = maze.positionOf(maze.entrance);
    return explore(row, col);
  };
}
