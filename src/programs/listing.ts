import { ALL_METHODS } from '../core/all-methods';
import * as containers from '../core/containers';
import { waysBack } from '../core/directions';
import { copyNumbers, mazeToRows } from '../core/formats/rows';
import { Maze, type Cell } from '../core/maze';
import { runMethod, type Method, type Result } from '../core/method';
import { MISTAKES } from '../core/mistakes';
import { padded, unpadded } from '../core/padded';
import { prepareTable } from '../core/solvers/prepare-table';
import { routeBack } from '../core/solvers/route-back';
import { walkDown } from '../core/solvers/walk-down';
import { GaveUp, type Sink } from '../core/tracing/trace';
import { sourceText } from '../listings/sources';
import { tryOnMany } from '../practice/trials';
import { Recording } from '../recording/recording';
import { figureBudget } from '../recording/run';
import type { ListingRequest, ListingResult } from './messages';
import { compile, guarded, missing } from './typescript';

type Search = Method['search'];

/** A visit has a look in each direction, and a few other steps. */
const MOST_STEPS_PER_VISIT = 16;

/** What the listings import. A listing is shown without its imports, so these are simply there. */
const HELPERS = {
  ...containers,
  GaveUp,
  copyNumbers,
  mazeToRows,
  padded,
  unpadded,
  prepareTable,
  routeBack,
  walkDown,
  waysBack,
};

function isCellOf(maze: Maze, cell: unknown): boolean {
  return Number.isInteger(cell) && (cell as Cell) >= 0 && (cell as Cell) < maze.capacity;
}

/** Edited code can tell a trace anything at all, and any number of times. */
function checked(
  recording: Recording,
  maze: Maze,
  mostSteps: number,
  onVerb: (verb: number) => void,
): Sink {
  return {
    detailed: true,
    join: (cell) => recording.join(cell),
    note(verb, cell, first, second) {
      if (!isCellOf(maze, cell)) throw new TypeError(`trace needs a cell, and was given ${cell}`);
      if (recording.length >= mostSteps) throw new GaveUp('visits');
      recording.note(verb, cell, first, second);
      onVerb(verb);
    },
  };
}

/** Gives a function that runs the edited file, and gives the search that it is a part of. */
async function compileSearch({ code, file, method }: ListingRequest): Promise<() => Search> {
  const names = Object.keys(HELPERS);
  const evaluate = await compile(code, { names });
  const evaluateCaller =
    file === method ? undefined : await compile(sourceText(method), { names, file: method });
  return () => {
    const edited = evaluate(HELPERS);
    const exported = evaluateCaller?.({ ...HELPERS, ...edited }) ?? edited;
    const search = Object.values(exported).findLast((value) => typeof value === 'function');
    if (!search || Object.keys(edited).length === 0) throw missing('export');
    return ALL_METHODS[method].complete?.(search as never) ?? (search as Search);
  };
}

const CRASHED: Result = {
  outcome: 'gave-up',
  limit: 'crash',
  route: [],
  visits: 0,
  peak: 0,
  routes: 0,
};

/** Runs a lesson's code as the reader has changed it, and keeps what it recorded however it ends. */
export async function runListing(request: ListingRequest): Promise<ListingResult> {
  const loadSearch = await compileSearch(request);
  const method = ALL_METHODS[request.method];
  let began = false;

  function runOn(maze: Maze, sink?: Sink): Result {
    const edited = loadSearch();
    const search: Search = (task) => {
      const route = edited(task) ?? null;
      if (route === null || (Array.isArray(route) && route.every((cell) => isCellOf(maze, cell))))
        return route?.length ? route : null;
      throw new TypeError('the search must return a list of cells, or null');
    };
    began = true;
    // Not marked recursive, so that a call stack that overflows is reported with its line.
    const theirs = { ...method, search, restoring: undefined, recursive: false };
    return runMethod(maze, theirs, { ...request.options, maxVisits: figureBudget(maze) }, { sink });
  }

  const maze = Maze.revive(request.maze);
  const recording = new Recording(method.family, true);
  let visits = 0;
  const sink = checked(recording, maze, MOST_STEPS_PER_VISIT * figureBudget(maze), (verb) => {
    if (method.family.visiting.includes(verb)) visits++;
  });
  const { value, failure, printed } = guarded(() => runOn(maze, sink));
  if (!began) return { printed, failure };

  const result = failure ? { ...CRASHED, visits } : (value as Result);
  const isCure = request.method in MISTAKES && !result.limit;
  const attempt = (other: Maze): Result => {
    const { value, failure } = guarded(() => runOn(other));
    const kind = failure?.kind;
    const limit = kind === 'depth' ? kind : kind === 'error' ? 'crash' : 'loop';
    return failure ? { ...CRASHED, limit } : (value as Result);
  };
  const trial = isCure ? tryOnMany(method, attempt) : undefined;
  return { printed, failure, run: { recording, result }, trial };
}
