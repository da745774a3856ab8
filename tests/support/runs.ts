import { METHODS } from '../../src/core/demos';
import { Verb } from '../../src/core/tracing/trace';
import { Replay } from '../../src/recording/replay';
import { record } from '../../src/recording/run';

export const replayOf = (maze, name, options?) => new Replay(record(maze, METHODS[name], options));

/** A run's events as [verb, row, col, value]. */
export function eventsOf(maze, name, options?) {
  const { recording } = replayOf(maze, name, options).run;
  return Array.from({ length: recording.length }, (_, index) => {
    const { row, col } = maze.positionOf(recording.cellAt(index));
    return [Object.keys(Verb)[recording.verbAt(index)], row, col, recording.valueAt(index)];
  });
}

export const cellsWith = (verb, events) =>
  events.filter(([name]) => name === verb).map(([, row, col]) => [row, col]);
