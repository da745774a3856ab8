import { expose } from 'comlink';
import { writeMaze, type MazeFormat } from '../core/formats/write-maze';
import { writeRoute, type RouteConventions } from '../core/formats/write-route';
import { generate } from '../core/generators';
import { Maze, type Cell } from '../core/maze';
import type { Options } from '../core/method';
import { scoresOf } from '../recording/scores';
import { player } from './player';
import { read } from './reader';

/** Everything that may take longer than a frame. A maze loses its methods on the way in. */
const work = {
  read,
  ...player,
  generate,
  scores: (maze: Maze, options: Options) => scoresOf(Maze.revive(maze), options),
  writeMaze: (maze: Maze, format: MazeFormat) => writeMaze(Maze.revive(maze), format),
  writeRoute: (maze: Maze, route: Cell[], conventions: RouteConventions) =>
    writeRoute(Maze.revive(maze), route, conventions),
};

export type Work = typeof work;

expose(work);
