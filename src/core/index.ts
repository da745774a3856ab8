export { checkAnswer } from './answers';
export { mazeFromRows } from './formats/from-rows';
export { mazeToRows } from './formats/rows';
export { readMaze } from './reading';
export { MazeError } from './maze-error';
export { regions } from './regions';
export { solve } from './solve';

export type { Verdict, Wants } from './answers/judgement';
export type { DirectionName } from './directions';
export type { Maze, Position } from './maze';
export type { Outcome } from './method';
export type { Solution, SolveOptions as Options } from './solve';
export type { SolverName } from './solvers';
