import { transfer } from 'comlink';
import { ALL_METHODS, type MethodName } from '../core/all-methods';
import { Maze, type Cell } from '../core/maze';
import { runMethod } from '../core/method';
import type { Value } from '../core/tracing/trace';
import { rasterOf, type Palette } from '../drawing/raster';
import { bareScene, isLarge } from '../drawing/scene';
import { languageIn } from '../i18n/language';
import type { Locale } from '../i18n/locales';
import { Player, totalsOf, type Ask, type Cut, type Shot, type Summary } from '../recording/player';
import { Recording } from '../recording/recording';
import { record, type RunOptions } from '../recording/run';

const VISITS_BETWEEN_REPORTS = 1 << 17;

export interface Order extends Cut {
  maze: Maze;
  name: MethodName;
  options: RunOptions;
  locale: Locale;
}

/** The ways to find a step of a run. */
export type Finder = Pick<Player, 'turnBefore' | 'turnAfter' | 'stepOf' | 'stepAt'>;

class ReportingRecording extends Recording {
  onProgress?: (visits: number) => void;
  visiting: readonly number[] = [];
  private visits = 0;

  override note(verb: number, cell: Cell, first?: Value, second?: Value): void {
    super.note(verb, cell, first, second);
    if (this.visiting.includes(verb) && ++this.visits % VISITS_BETWEEN_REPORTS === 0)
      this.onProgress?.(this.visits);
  }
}

let current: { player: Player; maze: Maze } | undefined;

function loaded(): NonNullable<typeof current> {
  if (!current) throw new Error('No run has been recorded');
  return current;
}

/** Paints a large maze here, and moves the result to the page instead of copying it. */
function painted({ marks, ...shot }: Shot, maze: Maze, palette?: Palette): Shot {
  if (!palette || !isLarge(maze)) return shot;
  const raster = rasterOf({ ...shot.scene, maze }, palette, marks?.slice());
  const scene = raster.hasLine ? { ...shot.scene, lines: {} } : shot.scene;
  return transfer({ ...shot, scene, raster }, [
    raster.bitmap,
    ...(raster.marks ? [raster.marks.buffer] : []),
  ]);
}

/** A `Player` that stays in the worker. */
export const playing = {
  start({ name, options, locale, ...order }: Order, onProgress: (visits: number) => void): Summary {
    current = undefined; // Let the last recording go before the next one grows.
    const maze = Maze.revive(order.maze);
    const method = ALL_METHODS[name];
    const recording = new ReportingRecording(method.family, !isLarge(maze));
    Object.assign(recording, { onProgress, visiting: method.family.visiting });
    const language = languageIn(locale);
    const run = record(maze, method, options, recording);
    current = { maze, player: new Player(run, language.wordingFor(name, method), language, order) };
    return current.player.summary;
  },

  shoot(ask: Ask, palette?: Palette): Shot {
    const { player, maze } = loaded();
    return painted(player.shoot(ask), maze, palette);
  },

  find(way: keyof Finder, given: unknown[]): number {
    const { player } = loaded();
    return Reflect.apply(player[way], player, given);
  },

  /** The route alone, with no recording, which is quick enough to follow a drag. */
  sketch({ name, options, locale, ...order }: Order, palette?: Palette): [Summary, Shot] {
    const maze = Maze.revive(order.maze);
    const result = runMethod(maze, ALL_METHODS[name], options);
    const { tiles, labels } = bareScene(maze);
    const shot = {
      scene: { tiles, labels, lines: { route: result.route } },
      sentence: languageIn(locale).job.dragging,
      totals: totalsOf(result),
      place: {},
      panels: [],
    };
    const { raster, scene } = painted(shot, maze, palette);
    return transfer(
      [
        { ...result, first: 0, last: 0 },
        { ...shot, raster, scene },
      ],
      raster ? [raster.bitmap] : [],
    );
  },
};
