import {
  ALL_EIGHT,
  CLOCKWISE,
  directionsNamed,
  ordersOf,
  type Direction,
  type DirectionName,
} from '../directions';
import type { Maze, Position } from '../maze';
import { solve, type Solution } from '../solve';
import { ORDERS, type Convention, type Judgement, type Wants } from './judgement';

/** For a question that is one of hundreds. */
const MOST_VISITS = 20_000;

/** In a larger maze, 48 searches for the order would be slow. */
const MOST_CELLS_FOR_ORDER = 40_000;

/** A maze, what was asked of it, and its true answers. */
export class Question {
  readonly maze: Maze;
  readonly wants: Wants;
  private readonly moves?: readonly DirectionName[];
  private counted?: Solution;
  private readonly fewest = new Map<boolean, number>();

  /** If its `moves` are not given, they are the four sides, or all eight if only that makes an answer right. */
  constructor(maze: Maze, wants: Wants, moves?: readonly DirectionName[]) {
    this.moves = moves;
    this.maze = maze;
    this.wants = wants;
  }

  private namesOfWays(diagonals: boolean): readonly DirectionName[] {
    return this.moves ?? (diagonals ? ALL_EIGHT : CLOCKWISE);
  }

  ways(diagonals: boolean = false): Direction[] {
    return directionsNamed(this.namesOfWays(diagonals));
  }

  /** It is -1 if there is no route. */
  fewestMoves(diagonals: boolean = false): number {
    if (!this.fewest.has(diagonals))
      this.fewest.set(
        diagonals,
        solve(this.maze, 'breadth-first', { directions: this.namesOfWays(diagonals) }).route
          .length - 1,
      );
    return this.fewest.get(diagonals) as number;
  }

  /** Between any entrance and any exit. Nothing, if there are too many. */
  countRoutes(): number | undefined {
    const { maze } = this;
    if (this.fewestMoves() < 0) return 0;
    if (maze.entrances.length > 1 || maze.exits.length > 1) return undefined;
    const { limit, routeCount } = (this.counted ??= solve(maze, 'all-routes', {
      directions: this.moves,
      maxVisits: this.moves && MOST_VISITS,
    }));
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
