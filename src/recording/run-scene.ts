import { estimator } from '../core/estimate';
import { ERASED, numberAt, WALL } from '../core/formats/rows';
import type { Cell } from '../core/maze';
import { Verb } from '../core/tracing/trace';
import { shiftOf } from './narrate';
import { Mark, NONE } from './moment';
import type { Frame } from './replay';
import { bareScene, type Scene, type Tile } from '../drawing/scene';

/** The array as the program sees it, or a picture with nothing, counts, sums or arrows in it. */
export type View = 'numbers' | 'picture' | 'counts' | 'estimates' | 'arrows';

export const TILES = Object.keys(Mark) as Tile[];

/** The part of a scene that does not go cell by cell. A large maze is painted from this and its marks. */
export function outlineOf(frame: Frame): Scene {
  const { run, moment, finished } = frame;
  const stranded = run.outcome === 'stuck' || run.outcome === 'gave-up';
  const current = moment.here !== NONE && (!finished || stranded) ? moment.here : undefined;
  return { ...bareScene(run.maze), lines: linesOf(frame), current, countFrom: shiftOf(frame) };
}

export function sceneOf(frame: Frame, view: View): Scene {
  const { run, moment } = frame;
  const { maze, recording } = run;
  const scene = outlineOf(frame);
  scene.numeric = view === 'numbers';
  if (recording.length > 0 && recording.verbAt(0) === Verb.addRing) {
    scene.ring = moment.prepared > 0 ? 'drawn' : 'reserved';
  }

  const estimate = estimator(maze, run.directions);
  if (view === 'arrows') scene.arrows = new Map();
  maze.mapCells((cell) => {
    const mark = moment.marks[cell];
    const count = moment.counts.get(cell);
    if (mark !== Mark.none && maze.isOpen(cell)) scene.tiles.set(cell, TILES[mark]);
    const inTable = view === 'counts' && scene.ring && maze.isOpen(cell);
    if (view === 'numbers' || inTable) scene.labels.set(cell, String(heldAt(frame, cell)));
    if (count === NONE) return;
    if (view === 'counts') scene.labels.set(cell, String(count));
    if (view === 'estimates')
      scene.labels.set(cell, `${count + estimate(cell)} ${count}+${estimate(cell)}`);
    if (count > 0) scene.arrows?.set(cell, moment.cameFrom.get(cell));
  });
  if (scene.ring === 'drawn' && view !== 'picture') {
    for (let cell = 0; cell < maze.capacity; cell++) {
      if (!maze.contains(maze.positionOf(cell))) scene.labels.set(cell, '-1');
    }
  }
  return scene;
}

function linesOf({ run, moment, finished }: Frame): Scene['lines'] {
  if (finished && run.outcome === 'found') return { route: run.route };
  if (moment.verb === Verb.countRoute) return { route: moment.trail };
  if (moment.descent.length > 0) return { route: moment.descent };
  if (!finished && moment.here !== NONE && moment.cameFrom.has(moment.here)) {
    // Not routeBack: edited code may record a cameFrom that goes round in a circle.
    const trail = new Set<Cell>();
    for (let cell = moment.here; !trail.has(cell); cell = moment.cameFrom.get(cell))
      trail.add(cell);
    return { trail: [...trail] };
  }
  return { trail: moment.trail };
}

function heldAt({ run: { maze }, moment }: Frame, cell: Cell): number {
  const given = numberAt(maze, cell);
  if (moment.prepared === 0) {
    return moment.marks[cell] === Mark.none || cell === maze.exit ? given : ERASED;
  }
  if (given === WALL) return moment.prepared >= 2 ? -1 : WALL;
  return moment.prepared >= 3 ? Math.max(moment.counts.get(cell), 0) : given;
}
