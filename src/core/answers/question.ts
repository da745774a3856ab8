import { ALL_EIGHT, CLOCKWISE, directionsNamed, ordersOf } from '../directions';
import type { Maze, Position } from '../maze';
import { solve } from '../solve';
import { ORDERS, type Convention, type Judgement, type Wants } from './judgement';

export const EIGHT_WAYS = directionsNamed(ALL_EIGHT);

/** In a larger maze, 48 searches for the order would be slow. */
const MOST_CELLS_FOR_ORDER = 40_000;

/** A maze, what was asked of it, and its true answers. */
export class Question {
  readonly maze: Maze;
  readonly wants: Wants;
  private readonly fewest = new Map<boolean, number>();

  constructor(maze: Maze, wants: Wants) {
    this.maze = maze;
    this.wants = wants;
  }

  /** It is -1 if there is no route. */
  fewestMoves(diagonals: boolean = false): number {
    if (!this.fewest.has(diagonals))
      this.fewest.set(
        diagonals,
        solve(this.maze, 'breadth-first', { directions: diagonals ? ALL_EIGHT : CLOCKWISE }).route
          .length - 1,
      );
    return this.fewest.get(diagonals) as number;
  }

  /** Between any entrance and any exit. Nothing, if there are too many. */
  countRoutes(): number | undefined {
    const { maze } = this;
    if (this.fewestMoves() < 0) return 0;
    if (maze.entrances.length > 1 || maze.exits.length > 1) return undefined;
    const { limit, routeCount } = solve(maze, 'all-routes');
    return limit ? undefined : routeCount;
  }

  /** The verdict on a route that has no flaw. */
  soundRoute(route: Position[], conventions: Convention[]): Judgement {
    const [got, wanted] = [route.length - 1, this.fewestMoves(conventions.includes('diagonals'))];
    const about =
      got === wanted ? 'shortest' : this.wants === 'shortest' ? 'notShortest' : 'longer';
    return { about, route, conventions, got, wanted };
  }

  /** A method and a direction order that give this very route. */
  searchFor(route: Position[]): Judgement['foundBy'] {
    const { maze } = this;
    if (maze.rows * maze.cols > MOST_CELLS_FOR_ORDER || !maze.isPlain()) return undefined;
    const isIt = (other: Position[]): boolean =>
      other.length === route.length &&
      other.every(({ row, col }, nth) => row === route[nth].row && col === route[nth].col);
    const methods = Object.keys(ORDERS) as (keyof typeof ORDERS)[];
    for (const method of this.wants === 'shortest' ? methods.reverse() : methods) {
      const order = ordersOf(CLOCKWISE).find((directions) =>
        isIt(solve(maze, method, { directions }).route),
      );
      if (order) return { method, order };
    }
    return undefined;
  }
}
