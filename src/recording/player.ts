import { movesOf, type Ending, type Result } from '../core/method';
import type { Raster } from '../drawing/raster';
import { isLarge, type Scene, type View } from '../drawing/scene';
import type { Wording } from '../i18n/common';
import type { Language } from '../i18n/language';
import { familyViewOf } from './families';
import type { Panel } from './moment';
import { narrate } from './narrate';
import { Replay } from './replay';
import type { Run } from './run';
import { sceneOf } from './run-scene';

/** The part of a run that a figure shows: from just before the first of one verb to the first of another. */
export interface Cut {
  from?: string;
  until?: string;
}

export interface Summary extends Result {
  first: number;
  last: number;
}

/**
 * Where a link puts the playhead: at a number of moves, and then so many looks further. Counting
 * moves keeps a link on its moment whatever else a recording comes to hold.
 */
export interface Place {
  step?: number;
  looks?: number;
}

export interface Ask {
  position: number;
  /** In a race, the timeline counts visits. */
  unit: 'step' | 'visit';
  view: View;
  panels: string[];
}

/** The counters at one moment. */
export interface Totals {
  visits: number;
  routes: number;
  unit: 'visit' | 'call';
  /** How the run ended, once the playhead is past its last event. */
  ending?: Omit<Ending, 'route'> & { moves?: number };
}

/** All that a view needs to show one moment, as plain data that a worker can post. */
export interface Shot {
  scene: Omit<Scene, 'maze'>;
  /** For a large maze: its marks by cell, and from a worker those already painted. */
  marks?: Uint8Array;
  raster?: Raster;
  sentence: string;
  totals: Totals;
  /** The name of the latest verb, or of the outcome, which says what lines of a listing to light. */
  marker?: string;
  /** Whether that verb made the run's first visit, which a program may do on lines of its own. */
  begins?: boolean;
  place: Place;
  panels: Panel[];
}

export function totalsOf(result: Result, unit: Totals['unit'] = 'visit'): Totals {
  const { visits, routes, outcome, limit } = result;
  return { visits, routes, unit, ending: { outcome, limit, moves: movesOf(result) } };
}

/** Gives shots of one run, on the page or in a worker. */
export class Player {
  readonly summary: Summary;
  private readonly replay: Replay;
  private readonly wording: Wording;
  private readonly language: Language;

  constructor(run: Run, wording: Wording, language: Language, { from, until }: Cut = {}) {
    this.replay = new Replay(run);
    this.wording = wording;
    this.language = language;
    const { outcome, route, limit, visits, peak, routes, lastStep } = run;
    const first = from ? this.stepOf(from, 1) - 1 : 0;
    const last = until ? this.stepOf(until, 1) : lastStep;
    this.summary = { outcome, route, limit, visits, peak, routes, first, last };
  }

  shoot({ position, unit, view, panels }: Ask): Shot {
    const { wording, language } = this;
    const { run } = this.replay;
    const { recording, method } = run;
    const { first, last } = this.summary;
    const wanted = unit === 'visit' ? recording.stepOf(method.family.visiting, position) : position;
    const step = Math.max(first, Math.min(wanted, last));
    const finished = step === run.lastStep;
    const moment = this.replay.seek(step);

    const { maze, ...scene } = sceneOf(moment, finished, view);
    const { verbs } = method.family;
    const verb = Object.keys(verbs).find((name) => verbs[name] === moment.verb);
    const totals = totalsOf(run, familyViewOf(method).unit);
    return {
      scene,
      marks: isLarge(maze) ? moment.marks : undefined,
      sentence:
        step === first && first < last
          ? wording.ready
          : narrate(moment, finished, wording, language),
      totals: finished
        ? totals
        : { visits: moment.visits, routes: moment.routes, unit: totals.unit },
      marker: finished && run.outcome !== 'gave-up' ? run.outcome : verb,
      begins: !finished && moment.visits === 1 && method.family.visiting.includes(moment.verb),
      place: finished
        ? { step: moment.moves + 1 }
        : { step: moment.moves, looks: step - moment.lastMove || undefined },
      panels: recording.detailed
        ? panels.flatMap((name) => moment.panel?.(name, language, wording, finished) ?? [])
        : [],
    };
  }

  turnBefore(step: number): number {
    return this.replay.turnBefore(step);
  }

  turnAfter(step: number): number {
    return this.replay.turnAfter(step);
  }

  /** The step of the nth event with a verb, or the last step if there are not so many. */
  stepOf(verb: string, nth: number): number {
    const { recording, method, lastStep } = this.replay.run;
    return Math.min(recording.stepOf([method.family.verbs[verb]], nth), lastStep);
  }

  stepAt({ step = Infinity, looks = 0 }: Place): number {
    const { recording, lastStep } = this.replay.run;
    return Math.min(recording.stepOfMove(step) + looks, lastStep);
  }
}
