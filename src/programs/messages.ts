import type { MethodName } from '../core/all-methods';
import type { Maze } from '../core/maze';
import type { Result } from '../core/method';
import type { Failure, Report } from '../practice/exercises/check';
import type { ExerciseName } from '../practice/exercises/names';
import type { Trial } from '../practice/trials';
import type { Recording } from '../recording/recording';
import type { RunOptions } from '../recording/run';

interface CheckRequest {
  kind: 'check';
  code: string;
  exercise: ExerciseName;
}

export interface ScriptRequest {
  kind: 'script';
  code: string;
  stdin: string;
  fileName: string;
  fileText: string;
  args: string;
}

export interface ListingRequest {
  kind: 'listing';
  code: string;
  /** The file that was edited. It is the method's own, or one that the method calls. */
  file: string;
  method: MethodName;
  maze: Maze;
  options: RunOptions;
}

export interface ListingResult {
  printed: string;
  failure?: Failure;
  /** The run as far as it got, if it began. */
  run?: { recording: Recording; result: Result };
  /** For a mistake's listing, how it did on other mazes. */
  trial?: Trial;
}

/** A 2-D list appears whole, or one of its cells changes. */
export type GridEvent =
  | [step: number, name: string, rows: string[][]]
  | [step: number, name: string, row: number, col: number, value: string];

/** More of a script's recording. */
export interface Steps {
  /** For each step, three numbers: its line, its call, and how much has been printed before it. */
  steps: number[];
  /** Each new call, as the call that made it, that one's line, and its own name and arguments. */
  calls: [caller: number, line: number, label: string][];
  grids: GridEvent[];
  /** Whether the recording ends here although the run goes on. */
  cut: boolean;
}

export interface Requests {
  check: [CheckRequest, Report];
  script: [ScriptRequest, { failure?: Failure }];
  listing: [ListingRequest, ListingResult];
}

export type Request = Requests[keyof Requests][0];

export type PythonFiles = Record<'glue' | 'interpreter' | 'library', ArrayBuffer>;

/** What a worker says before its result. If it has to be ended, these are all that is left. */
export type News =
  | { type: 'loading'; share: number }
  | { type: 'started' }
  | { type: 'case'; maze: Maze }
  | { type: 'printed'; text: string }
  | ({ type: 'steps' } & Steps);

export type Message =
  News | { type: 'done'; result: unknown } | { type: 'broken'; loading: boolean };
