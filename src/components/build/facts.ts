import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import { CLOCKWISE, COMPASS, ordersOf } from '../../core/directions';
import { openRoom, withEnd } from '../../core/edits';
import { estimator } from '../../core/estimate';
import type { Maze } from '../../core/maze';
import { runMethod, type Options } from '../../core/method';
import { Verb } from '../../core/tracing/table';
import { cellName } from '../../i18n/cell-names';
import { detoursOf } from '../../recording/detours';
import type { TableMoment } from '../../recording/families/table';
import type { WalkMoment } from '../../recording/families/walk';
import { Replay } from '../../recording/replay';
import { record } from '../../recording/run';
import { example } from './examples';

const tenByTen = example('ten-by-ten');
const sixByFive = example('six-by-five');
const sealedRoom = example('sealed-room');
const exitInTheMiddle = withEnd(tenByTen, 'exit', tenByTen.cellAt(5, 5));

function moves(maze: Maze, name: MethodName, options?: Options): number {
  const { route, outcome } = runMethod(maze, ALL_METHODS[name], options);
  if (route.length === 0) throw new Error(`A fact asks for the moves of a run that is ${outcome}`);
  return route.length - 1;
}

function visits(maze: Maze, name: MethodName, options?: Options): number {
  const { visits, outcome } = runMethod(maze, ALL_METHODS[name], options);
  if (outcome === 'gave-up') throw new Error('A fact asks for the visits of a run that gave up');
  return visits;
}

function routes(maze: Maze): number {
  const { routes, limit } = runMethod(maze, ALL_METHODS['all-routes'], { maxVisits: 20_000_000 });
  if (limit) throw new Error('A fact asks for a count of routes that was cut short');
  return routes;
}

/** A cell near the end of a walker's walk on the 10 by 10 example. */
function walkedCell(name: MethodName, fromEnd: number, options?: Options): string {
  const { trail } = new Replay<WalkMoment>(record(tenByTen, ALL_METHODS[name], options)).seek(
    Infinity,
  );
  return cellName(tenByTen, trail.at(-fromEnd) as number);
}

/** The step-count calls on a maze, in order. */
function calls(
  maze: Maze,
  name: MethodName = 'step-counts',
): { cell: number; count: number; lowers: boolean }[] {
  const made = [];
  for (const { verb, cell, table, lowered } of new Replay<TableMoment>(
    record(maze, ALL_METHODS[name]),
  )) {
    if (verb === Verb.write) made.push({ cell, count: table[cell], lowers: lowered });
  }
  return made;
}

function firstLowering(): { cell: number; from: number; to: number } {
  const all = calls(sixByFive);
  const [lowering] = all.filter(({ lowers }) => lowers);
  const [first] = all.filter(({ cell }) => cell === lowering.cell);
  return { cell: lowering.cell, from: first.count, to: lowering.count };
}

const movesByOrder = (): number[] =>
  ordersOf(CLOCKWISE).map((directions) => moves(tenByTen, 'backtracking', { directions }));
const obstacle = example('obstacle');
const forks = example('forks');
const pillars = example('two-pillars');
const winding = example('winding');
const stackOrBacktrack = example('stack-or-backtrack');
const restoring = { restoreMarks: true };
const lateShortcut = example('late-shortcut');

/** The numbers that lessons quote about their example mazes. The solvers work each one out. */
export const FACTS = {
  'example.open-cells': () => tenByTen.countOpen(),

  'forgetful.first': () => walkedCell('forgetful', 2),
  'forgetful.second': () => walkedCell('forgetful', 1),
  'erasing.stuck-at': () => walkedCell('erasing', 1),
  'erasing.south-first': () =>
    walkedCell('erasing', 1, { directions: ['south', 'east', 'west', 'north'] }),

  'backtracking.moves': () => moves(tenByTen, 'backtracking'),
  'backtracking.visits': () => visits(tenByTen, 'backtracking'),
  'backtracking.visits-restoring': () => visits(tenByTen, 'backtracking', restoring),
  'backtracking.abandoned': () =>
    visits(tenByTen, 'backtracking') - moves(tenByTen, 'backtracking') - 1,
  'middle-exit.moves': () => moves(exitInTheMiddle, 'backtracking'),
  'middle-exit.shortest': () => moves(exitInTheMiddle, 'breadth-first'),
  'orders.count': () => movesByOrder().length,
  'orders.fewest': () => Math.min(...movesByOrder()),
  'orders.most': () => Math.max(...movesByOrder()),
  'sealed-room.visits': () => visits(sealedRoom, 'backtracking'),
  'sealed-room.visits-restoring': () => visits(sealedRoom, 'backtracking', restoring),

  'forks.calls': () => visits(forks, 'recursive-backtracking'),
  'forks.depth': () => runMethod(forks, ALL_METHODS['recursive-backtracking']).peak,
  'forks.failed': () =>
    visits(forks, 'recursive-backtracking') - moves(forks, 'recursive-backtracking') - 1,

  'counts.moves': () => moves(sixByFive, 'step-counts'),
  'counts.calls': () => visits(sixByFive, 'step-counts'),
  'counts.open-cells': () => sixByFive.countOpen(),
  'counts.lowerings': () => calls(sixByFive).filter(({ lowers }) => lowers).length,
  'counts.call-at-exit': () =>
    calls(sixByFive).findIndex(({ cell }) => cell === sixByFive.exit) + 1,
  'counts.first-lowered': () => cellName(sixByFive, firstLowering().cell, 1),
  'counts.first-lowered-from': () => firstLowering().from,
  'counts.first-lowered-to': () => firstLowering().to,
  'late-shortcut.first': () =>
    calls(lateShortcut).filter(({ cell }) => cell === lateShortcut.exit)[0].count,
  'late-shortcut.moves': () => moves(lateShortcut, 'step-counts'),
  'unguarded.calls': () => visits(sixByFive, 'unguarded-step-counts'),
  'unguarded.entrance': () =>
    calls(sixByFive, 'unguarded-step-counts').findLast(({ cell }) => cell === sixByFive.entrance)
      ?.count ?? NaN,
  'room-10.calls': () => visits(openRoom(10), 'step-counts'),
  'room-40.calls': () => visits(openRoom(40), 'step-counts'),
  'room-40.cells': () => openRoom(40).countOpen(),

  'example.routes': () => routes(tenByTen),
  'pillars.routes': () => routes(pillars),
  'pillars.kept': () => runMethod(pillars, ALL_METHODS['marks-kept']).routes,
  'room-2.routes': () => routes(openRoom(2)),
  'room-3.routes': () => routes(openRoom(3)),
  'room-4.routes': () => routes(openRoom(4)),
  'room-5.routes': () => routes(openRoom(5)),
  'room-6.routes': () => routes(openRoom(6)),

  'breadth-first.visits': () => visits(tenByTen, 'breadth-first'),
  'breadth-first.moves': () => moves(tenByTen, 'breadth-first'),
  'example.step-count-calls': () => visits(tenByTen, 'step-counts'),
  'detours.exits': () => detoursOf(tenByTen).size,
  'detours.shortest': () =>
    [...detoursOf(tenByTen).values()].filter((wasted) => wasted === 0).length,
  'swap.queue': () => moves(stackOrBacktrack, 'breadth-first'),
  'swap.stack': () =>
    moves(stackOrBacktrack, 'stacked-frontier', { directions: CLOCKWISE.toReversed() }),
  'swap.backtracking': () => moves(stackOrBacktrack, 'backtracking'),

  'obstacle.estimate': () => estimator(obstacle, COMPASS)(obstacle.entrance),
  'obstacle.moves': () => moves(obstacle, 'a-star'),
  'obstacle.a-star': () => visits(obstacle, 'a-star'),
  'obstacle.breadth-first': () => visits(obstacle, 'breadth-first'),
  'room-10.moves': () => moves(openRoom(10), 'a-star'),
  'room-10.a-star': () => visits(openRoom(10), 'a-star'),
  'room-10.breadth-first': () => visits(openRoom(10), 'breadth-first'),
  'winding.a-star': () => visits(winding, 'a-star'),
  'winding.breadth-first': () => visits(winding, 'breadth-first'),

  'room-10.late-marks': () => visits(openRoom(10), 'late-marks'),
} satisfies Record<string, () => number | string>;

export type FactName = keyof typeof FACTS;
