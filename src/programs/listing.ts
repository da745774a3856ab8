import { searchWith, type Test } from '../core/mistakes/search-with';
import * as containers from '../core/containers';
import { waysBack } from '../core/directions';
import { estimator } from '../core/estimate';
import { copyNumbers, mazeToRows } from '../core/formats/rows';
import { Maze, type Cell } from '../core/maze';
import { budgetFor, runMethod, type Ending, type Search } from '../core/method';
import { padded, unpadded } from '../core/padded';
import { CellPriorityQueue } from '../core/priority-queue';
import { prepareTable } from '../core/solvers/prepare-table';
import { routeBack } from '../core/solvers/route-back';
import { walkDown } from '../core/solvers/walk-down';
import { GaveUp, Verb } from '../core/tracing/trace';
import { RUNNABLE } from '../practice/challenges';
import { sourceText } from '../listings/sources';
import { Recording } from '../recording/recording';
import { figureBudget } from '../recording/run';
import type { ListingRequest, ListingResult } from './messages';
import { compile, guarded, missing } from './typescript';

/** What the listings import. A listing is shown without its imports, so these are simply there. */
const HELPERS = {
  ...containers,
  CellPriorityQueue,
  GaveUp,
  copyNumbers,
  estimator,
  mazeToRows,
  padded,
  unpadded,
  prepareTable,
  routeBack,
  walkDown,
  waysBack,
};

const NEED_NO_CELL: number[] = [Verb.addRing, Verb.blockWalls, Verb.clearOpen, Verb.restart];

function isCellOf(maze: Maze, cell: unknown): boolean {
  return Number.isInteger(cell) && (cell as Cell) >= 0 && (cell as Cell) < maze.capacity;
}

/** Edited code can tell a trace anything at all, and any number of times. */
class CheckedRecording extends Recording {
  maze?: Maze;
  mostEvents = 0;

  protected override note(verb: number, cell: Cell, value: number): void {
    if (!NEED_NO_CELL.includes(verb) && !isCellOf(this.maze as Maze, cell)) {
      throw new TypeError(`trace needs a cell, and was given ${cell}`);
    }
    if (this.length >= this.mostEvents) throw new GaveUp('visits');
    super.note(verb, cell, value);
  }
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
    if (exported.canEnter) return searchWith(exported.canEnter as Test);
    const search = Object.values(exported).findLast((value) => typeof value === 'function');
    if (!search || Object.keys(edited).length === 0) throw missing('export');
    return search as Search;
  };
}

/** Runs a lesson's code as the reader has changed it, and keeps what it recorded however it ends. */
export async function runListing(request: ListingRequest): Promise<ListingResult> {
  const loadSearch = await compileSearch(request);
  const maze = Maze.revive(request.maze);
  const method = RUNNABLE[request.method as keyof typeof RUNNABLE];
  const budget = budgetFor(maze, method, { maxVisits: figureBudget(maze) });
  const recording = Object.assign(new CheckedRecording(budget), {
    maze,
    mostEvents: 5 * budget.maxVisits,
  });
  let began = false;

  const { value, failure, printed } = guarded(() => {
    const edited = loadSearch();
    const search: Search = (...args) => {
      const route = edited(...args) ?? null;
      if (route === null || (Array.isArray(route) && route.every((cell) => isCellOf(maze, cell))))
        return route?.length ? route : null;
      throw new TypeError('the search must return a list of cells, or null');
    };
    began = true;
    // Not marked recursive, so that a call stack that overflows is reported with its line.
    return runMethod(maze, { ...method, search, recursive: false }, request.options, recording);
  });
  if (!began) return { printed, failure };

  const events = new Int32Array(3 * recording.length);
  for (let index = 0; index < recording.length; index++) {
    events.set(
      [recording.verbAt(index), recording.cellAt(index), recording.valueAt(index)],
      3 * index,
    );
  }
  const ending: Ending = failure
    ? { outcome: 'gave-up', route: [], limit: 'crash' }
    : (value as Ending);
  return { printed, failure, run: { events, ending } };
}
