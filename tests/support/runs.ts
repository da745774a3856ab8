import { ALL_METHODS } from '../../src/core/all-methods';
import { DEMOS } from '../../src/core/demos';
import { SOLVERS } from '../../src/core/solvers';
import { languageIn } from '../../src/i18n/language';
import { Player } from '../../src/recording/player';
import { Replay } from '../../src/recording/replay';
import { record } from '../../src/recording/run';

/** All but the deliberate mistakes. */
export const SOUND_METHODS = Object.keys({ ...SOLVERS, ...DEMOS });

export const replayOf = (maze, name, options?) =>
  new Replay(record(maze, ALL_METHODS[name], options));

/** Gives the shot at any step of a run, and by default at its end. */
export function shotsOf(
  run,
  name,
  { locale = 'en', isEdited = false, view = 'picture', panels = [] } = {},
) {
  const language = languageIn(locale);
  const player = new Player(run, language.wordingFor(name, run.method, isEdited), language);
  const at = (position = Infinity) => player.shoot({ position, unit: 'step', view, panels });
  return Object.assign(at, {
    player,
    move: (step) => at(player.stepAt({ step })),
    *all() {
      for (let step = 0; step <= run.lastStep; step++) yield at(step);
    },
  });
}

export const shotsFor = (maze, name, options?, shown?) =>
  shotsOf(replayOf(maze, name, options).run, name, shown);

/** A run's events as [verb, row, col, value]. */
export function eventsOf(maze, name, options?) {
  const { recording, method } = replayOf(maze, name, options).run;
  const verbs = Object.keys(method.family.verbs);
  const events = [];
  const apply = (verb, cell, _, value) =>
    events.push([verbs[verb], ...Object.values(maze.positionOf(cell)), value]);
  recording.play({ step: 0, apply }, { event: 0, word: 0 }, Infinity);
  return events;
}

export const cellsWith = (verb, events) =>
  events.filter(([name]) => name === verb).map(([, row, col]) => [row, col]);
