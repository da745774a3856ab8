import { transfer } from 'comlink';
import { Maze, type Cell } from '../core/maze';
import { budgetFor, runMethod, type Ending } from '../core/method';
import { SOLVERS, type SolverName } from '../core/solvers';
import { Trace } from '../core/tracing/trace';
import { isLarge } from '../drawing/canvas';
import { rasterOf, type Palette, type Raster } from '../drawing/raster';
import { outlineOf, sceneOf } from '../recording/run-scene';
import { bareScene, type Scene } from '../drawing/scene';
import { languageIn, type Language } from '../i18n/language';
import type { Locale } from '../i18n/locales';
import { narrate, scriptFor, type Script } from '../recording/narrate';
import { Recording } from '../recording/recording';
import { Replay } from '../recording/replay';
import { movesOf, record, type RunOptions } from '../recording/run';
import { stepsByVisit, totalsOf, type Totals } from '../recording/totals';

const EVENTS_BETWEEN_REPORTS = 1 << 18;

/**
 * A longer line is coloured into the raster, since stroking it would hold up every pan. The larger
 * the maze, the more it takes for coloured cells to show.
 */
function longestStroked({ capacity }: Maze): number {
  return Math.min(Math.max(capacity / 40, 20_000), 100_000);
}

export interface Summary extends Ending {
  lastStep: number;
  visits: number;
}

/** All that a page needs to show one frame of a run that stays in the worker. */
export interface Shot {
  scene: Omit<Scene, 'maze'>;
  raster?: Raster;
  sentence: string;
  totals: Totals;
}

class ReportingRecording extends Recording {
  onProgress?: (visits: number) => void;

  protected override note(verb: number, cell: Cell, value: number): void {
    super.note(verb, cell, value);
    if (this.length % EVENTS_BETWEEN_REPORTS === 0) this.onProgress?.(this.visits);
  }
}

let current: { replay: Replay; script: Script; language: Language; byVisit?: number[] } | undefined;

function loaded(): NonNullable<typeof current> {
  if (!current) throw new Error('No run has been recorded');
  return current;
}

/** Adds a large maze's scene and raster to a message, which then moves them instead of copying. */
function painted<Told>(
  told: Told,
  { maze, ...scene }: Scene,
  palette: Palette,
  marks?: Uint8Array,
): Told & Pick<Shot, 'scene' | 'raster'> {
  const line = scene.lines.route ?? scene.lines.trail ?? [];
  const coloured = line.length > longestStroked(maze);
  if (coloured) scene.lines = {};
  const raster = rasterOf(maze, palette, marks, coloured ? line : []);
  return transfer({ ...told, scene, raster }, [raster.bitmap, ...(marks ? [marks.buffer] : [])]);
}

export const player = {
  start(
    data: Maze,
    name: SolverName,
    options: RunOptions,
    locale: Locale,
    onProgress: (visits: number) => void,
  ): Summary {
    current = undefined; // Let the last recording go before the next one grows.
    const maze = Maze.revive(data);
    const recording = new ReportingRecording(budgetFor(maze, SOLVERS[name], options));
    recording.onProgress = onProgress;
    const run = record(maze, SOLVERS[name], options, recording);
    const language = languageIn(locale);
    current = { replay: new Replay(run), script: scriptFor(name, language), language };
    const { outcome, route, limit, lastStep } = run;
    return { outcome, route, limit, lastStep, visits: recording.visits };
  },

  /** The frame at a step, or in a race at a number of visits. */
  shoot(position: number, unit: 'step' | 'visit', palette: Palette): Shot {
    const run = loaded();
    const { replay, script, language } = run;
    const inVisits = unit === 'visit' && position < Infinity;
    const step = inVisits
      ? ((run.byVisit ??= stepsByVisit(replay.run))[position] ?? Infinity)
      : position;
    const frame = replay.frameAt(step);
    const told = { sentence: narrate(frame, script, language), totals: totalsOf(frame) };
    if (!isLarge(replay.run.maze)) return { ...told, scene: sceneOf(frame, 'picture') };

    return painted(told, outlineOf(frame), palette, frame.moment.marks.slice());
  },

  /** The route alone, with no recording, which is quick enough to follow a drag. */
  sketch(
    data: Maze,
    name: SolverName,
    options: RunOptions,
    palette: Palette,
  ): Omit<Shot, 'sentence'> & { summary: Summary } {
    const maze = Maze.revive(data);
    const trace = new Trace(budgetFor(maze, SOLVERS[name], options));
    const ending = runMethod(maze, SOLVERS[name], options, trace);
    const { outcome, limit, route } = ending;
    const { visits, routes } = trace;
    const totals = {
      visits,
      routes,
      calls: false,
      ending: { outcome, limit, moves: movesOf(ending) },
    };
    const told = { totals, summary: { ...ending, visits, lastStep: 0 } };
    return painted(told, { ...bareScene(maze), lines: { route } }, palette);
  },

  turnBefore: (step: number) => loaded().replay.turnBefore(step),
  turnAfter: (step: number) => loaded().replay.turnAfter(step),
};
