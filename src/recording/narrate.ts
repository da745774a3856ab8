import type { Direction } from '../core/directions';
import { estimator } from '../core/estimate';
import type { Cell } from '../core/maze';
import { fill, type Values } from '../core/template';
import { Verb, type VerbName } from '../core/tracing/trace';
import type { Sentence } from '../i18n/en/narration';
import type { Language } from '../i18n/language';
import { NONE } from './moment';
import { directionIndex, directionsAfter, obstacleAt } from './obstacles';
import type { Frame } from './replay';
import { cellName } from '../i18n/cell-names';

export type Script = Record<Sentence, string>;

export const VERB_NAMES = Object.keys(Verb) as VerbName[];

export function scriptFor(method: string, { narration }: Language): Script {
  const methods: Record<string, Partial<Script>> = narration.methods;
  // Every sound method has an entry, so any other name is one of the lessons' mistakes.
  return { ...narration.common, ...(methods[method] ?? narration.faulty) };
}

/** Says in one sentence what has just happened. */
export function narrate(frame: Frame, script: Script, language: Language): string {
  return fill(script[sentenceFor(frame)], valuesFor(frame, language));
}

/** The number of the first row and column. With a ring round the maze it is always 1. */
export function shiftOf({ run, moment }: Frame): number {
  return moment.prepared > 0 ? 1 : run.countFrom;
}

/** "east is a wall", or nothing if the way is clear. */
export function obstacleText(
  frame: Frame,
  from: Cell,
  direction: Direction,
  language: Language,
): string | undefined {
  const to = frame.run.maze.step(from, direction);
  const obstacle = obstacleAt(frame, from, to);
  if (!obstacle) return undefined;
  const holdsMinusOne = frame.moment.prepared > 0 && !frame.run.maze.isOpen(to);
  return fill(language.narration.obstacles[holdsMinusOne ? 'ring' : obstacle], {
    direction: language.directions[direction.name],
    count: frame.moment.counts.get(to),
  });
}

function sentenceFor({ run, moment, finished }: Frame): Sentence {
  if (finished) return run.limit ?? (run.outcome as Exclude<typeof run.outcome, 'gave-up'>);
  if (moment.step === 0) return 'ready';
  const verb = VERB_NAMES[moment.verb];
  switch (verb) {
    case 'retreat':
    case 'leave':
      return moment.here === NONE ? 'emptied' : verb;
    case 'descend':
      return moment.descent.length === 1 ? 'descendFirst' : verb;
    case 'wander':
    case 'walk':
    case 'advance':
    case 'write':
    case 'visit':
      if (moment.visits === 1) return 'begin';
      if (verb === 'write' && moment.cell === run.maze.entrance) return 'overwrite';
      if (verb === 'advance' && moment.cell === run.maze.exit) return 'arrive';
      if (verb === 'visit' && moment.repeated) return 'visitAgain';
      return verb === 'wander' && moment.lastTurn === moment.step ? 'wanderAgain' : verb;
    default:
      return verb;
  }
}

function valuesFor(frame: Frame, language: Language): Values {
  const { run, moment } = frame;
  const name = (cell: Cell): string => cellName(run.maze, cell, shiftOf(frame));
  const previous = moment.trail.at(-2) ?? NONE;
  const from = moment.trail.length > 0 ? previous : moment.here;
  const direction: Direction | undefined = run.directions[directionIndex(run, from, moment.cell)];
  const count = moment.counts.get(moment.cell);
  const estimate = estimator(run.maze, run.directions)(moment.cell);
  return {
    cell: name(moment.cell),
    here: name(moment.here),
    previous: name(previous),
    direction: direction && language.directions[direction.name],
    because: direction && because(frame, from, direction, language),
    count,
    replaced: moment.replaced,
    estimate,
    total: count + estimate,
    nth: language.number(moment.routes),
    routes: language.count(moment.routes, 'route'),
    way: language.count(moment.trail.length - 1, 'move'),
    distance: language.count(count, 'move'),
    length: run.route.length - 1,
    moves: language.count(run.route.length - 1, 'move'),
    visits: language.count(moment.visits, 'visit'),
    depth: language.count(moment.trail.length, 'call'),
  };
}

/** Why the directions that were due before the chosen one were passed over. */
function because(frame: Frame, from: Cell, chosen: Direction, language: Language): string {
  const due = directionsAfter(frame.run, from, frame.moment.triedBefore);
  const reasons = due
    .slice(0, due.indexOf(chosen))
    .flatMap((direction) => obstacleText(frame, from, direction, language) ?? []);
  if (reasons.length === 0) return '';
  return fill(language.narration.because, { reasons: language.list(reasons) });
}
