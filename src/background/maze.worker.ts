import { expose } from 'comlink';
import { writeMaze, type MazeFormat } from '../core/formats/write-maze';
import { writeRoute, type RouteConventions } from '../core/formats/write-route';
import { generate } from '../core/generators';
import { Maze, type Cell } from '../core/maze';
import type { Options } from '../core/method';
import type { SolverName } from '../core/solvers';
import { scoresOf } from '../recording/scores';
import { playing } from './playing';
import { read } from './reader';

/** Everything that may take longer than a frame. A maze loses its methods on the way in. */
const work = {
  read,
  ...playing,
  generate,
  scores: (maze: Maze, names: SolverName[], options: Options) =>
    scoresOf(Maze.revive(maze), names, options),
  writeMaze: (maze: Maze, format: MazeFormat) => writeMaze(Maze.revive(maze), format),
  writeRoute: (maze: Maze, route: Cell[], conventions: RouteConventions) =>
    writeRoute(Maze.revive(maze), route, conventions),
};

export type Work = typeof work;

expose(work);
