import type { Offset } from '../directions';
import { NOWHERE, type Cell, type Maze } from '../maze';
import type { Problem, State } from '../problem';
import { Variation } from './variation';

/**
 * A route may enter some walls. The maze is then in layers, one for each number of walls entered so
 * far, and a state is a cell in one of them.
 */
export class Breaking extends Variation<Problem> {
  private readonly maze: Maze;

  constructor(moving: Problem, maze: Maze, walls: number) {
    super(moving, maze.capacity * (walls + 1));
    this.maze = maze;
  }

  override isExit(state: State): boolean {
    return this.base.isExit(this.cellOf(state));
  }

  override step(state: State, direction: Offset): State {
    const { maze } = this;
    const from = this.cellOf(state);
    const to = this.base.step(from, direction);
    const sameLayer = state - from + to;
    if (maze.isOpen(to)) return sameLayer;
    const nextLayer = sameLayer + maze.capacity;
    return maze.contains(maze.positionOf(to)) && nextLayer < this.capacity ? nextLayer : NOWHERE;
  }

  override isOpen(state: State): boolean {
    return state !== NOWHERE;
  }

  override costOf(from: State, to: State): number {
    return this.base.costOf(this.cellOf(from), this.cellOf(to));
  }

  override cellOf(state: State): Cell {
    return state % this.maze.capacity;
  }
}
