import type { Maze } from '../../core/maze';
import { casesFor, simplerThan } from './cases';
import { evidenceFor, type Attempt, type Evidence } from './evidence';
import { EXERCISES, type Cause, type Finding } from './exercises';
import type { ExerciseName } from './names';

/** How many smaller mazes may be tried, in the search for the smallest that fails. */
const MOST_SHRINKING = 150;

/** The ways to fail that only C and C++ have. */
type NativeFailure =
  | 'compile'
  | 'punctuation'
  | 'header'
  | 'signature'
  | 'bounds'
  | 'overrun'
  | 'null'
  | 'wild'
  | 'freed'
  | 'badFree'
  | 'badSize'
  | 'literal'
  | 'empty'
  | 'division'
  | 'noAddress'
  | 'hugeLocal'
  | 'exception'
  | 'keys'
  | 'aborted';

/** Why the reader's code did not run to its end. */
export interface Failure {
  kind:
    | 'syntax'
    | 'error'
    | 'import'
    | 'input'
    | 'file'
    | 'undefined'
    | 'depth'
    | 'endless'
    | 'printing'
    | 'memory'
    | 'fatal'
    | NativeFailure;
  /** In the reader's own numbering, from 1. */
  line?: number;
  /** The file with that line, if it is not the main one. */
  file?: string;
  /** The language's own words, or the name of what is missing. */
  detail?: string;
  /** Whether the error came of indexing past the edge of a list. */
  pastTheEdge?: boolean;
  /** An index that is out of bounds, and the length of what it indexed. */
  index?: number;
  length?: number;
}

export interface Returned {
  value?: unknown;
  failure?: Failure;
  printed: string;
}

/** The reader's code, in any language. */
export interface Subject {
  /** Runs the code from the top, with nothing left over from before. */
  load(): Returned;
  call(args: unknown[]): Returned;
}

export interface Report {
  printed: string;
  /** The number of mazes passed, if all were. */
  passed?: number;
  failure?: Failure;
  /** The smallest maze that failed, and how. */
  maze?: Maze;
  finding?: Finding;
  evidence?: Evidence;
}

export function argumentsFor(name: ExerciseName, maze: Maze): unknown[] {
  const grid = maze.mapCells((cell) => +maze.isOpen(cell));
  const [start, goal] = [maze.entrance, maze.exit].map((cell) =>
    Object.values(maze.positionOf(cell)),
  );
  return name === 'neighbours' ? [grid, ...start] : [grid, start, goal];
}

function causeOf({ kind, pastTheEdge }: Failure): Cause {
  if (kind === 'endless' || kind === 'depth' || kind === 'memory') return kind;
  return pastTheEdge ? 'bounds' : 'crash';
}

/** Tries a function on every case, and on failure finds the smallest maze that shows the same fault. */
export function check(
  name: ExerciseName,
  subject: Subject,
  examples: Maze[],
  onCase: (maze: Maze) => void,
): Report {
  const { maxSide, judge } = EXERCISES[name];
  const loaded = subject.load();
  if (loaded.failure) return { printed: loaded.printed, failure: loaded.failure };

  function attempt(maze: Maze): Report {
    onCase(maze);
    const { value, failure, printed } = subject.call(argumentsFor(name, maze));
    const finding = failure ? { cause: causeOf(failure) } : judge(maze, value);
    return { maze, finding, failure, printed: loaded.printed + printed };
  }

  function attemptAfresh(maze: Maze): Report {
    subject.load();
    return attempt(maze);
  }

  const isRight: Attempt = (maze, change = (grid) => grid) => {
    const [grid, ...places] = argumentsFor(name, maze);
    const { value, failure } = subject.call([change(grid as number[][]), ...places]);
    return !failure && !judge(maze, value);
  };

  let tries = 0;
  function shrunk(report: Report): Report {
    for (const maze of simplerThan(report.maze as Maze)) {
      if (++tries > MOST_SHRINKING) break;
      const smaller = attemptAfresh(maze);
      if (smaller.finding?.cause === report.finding?.cause) return shrunk(smaller);
    }
    return report;
  }

  const cases = casesFor(maxSide, examples);
  for (const maze of cases) {
    const report = attempt(maze);
    if (!report.finding) continue;
    // Finding out that it never stops took long enough once.
    if (['endless', 'memory'].includes(report.finding.cause)) return report;
    const alone = attemptAfresh(maze);
    if (!alone.finding) return { ...report, finding: { ...report.finding, cause: 'stale' } };
    const smallest = shrunk(alone);
    subject.load();
    const evidence = evidenceFor(
      smallest.maze as Maze,
      smallest.finding as Finding,
      cases,
      isRight,
    );
    return { ...smallest, evidence };
  }
  return { printed: loaded.printed, passed: cases.length };
}
