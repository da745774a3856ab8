import type { MethodName } from '../core/all-methods';
import type { Maze } from '../core/maze';
import type { Result } from '../core/method';
import type { ProgramEvent } from '../debugging/events';
import type { Failure, Report } from '../practice/exercises/check';
import type { CodeLanguage, ExerciseName } from '../practice/exercises/names';
import type { Trial } from '../practice/trials';
import type { Recording } from '../recording/recording';
import type { RunOptions } from '../recording/run';
import type { Task } from '../testing/grading';
import type { Plan } from '../testing/plan';
import type { TestReport } from '../testing/trial';

interface CheckRequest {
  kind: 'check';
  language: CodeLanguage;
  code: string;
  exercise: ExerciseName;
  wheel?: Wheel;
}

export interface ScriptRequest {
  kind: 'script';
  language: CodeLanguage;
  /** Whether the language was recognised, and not chosen. */
  isGuess?: boolean;
  code: string;
  stdin: string;
  /** The program's other files, by name. */
  files: Record<string, string>;
  args: string;
  wheel?: Wheel;
}

export interface TestRequest extends Omit<ScriptRequest, 'kind'> {
  kind: 'test';
  plan: Plan;
  /** What the reader has said of the program's task. */
  chosen: Partial<Task>;
}

export interface TestResult {
  failure?: Failure;
  report?: TestReport;
}

export interface ScriptResult {
  failure?: Failure;
  /** A file that it looked for and did not find, if that did not stop it. */
  missingFile?: string;
  /** The files that it wrote, by name. */
  written?: Record<string, string>;
}

export interface ListingRequest {
  kind: 'listing';
  language: 'typescript';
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

export interface Requests {
  check: [CheckRequest, Report];
  script: [ScriptRequest, ScriptResult];
  test: [TestRequest, TestResult];
  listing: [ListingRequest, ListingResult];
}

export type Request = Requests[keyof Requests][0];

export type PythonFiles = Record<'glue' | 'interpreter' | 'library', ArrayBuffer>;

/** Each is gzipped. */
export type CompilerFiles = Record<'llvm' | 'system', ArrayBuffer>;

/** A package for Python, which comes with the first program that imports it. */
export interface Wheel {
  name: string;
  bytes: ArrayBuffer;
}

/** What a worker says before its result. If it has to be ended, these are all that is left. */
export type News =
  | { type: 'loading'; share: number }
  | { type: 'compiling' }
  | { type: 'testing'; share: number }
  | { type: 'started' }
  | { type: 'case'; maze: Maze }
  /** The code is still running within its limits, which are counted in steps. */
  | { type: 'pulse' }
  | { type: 'printed'; text: string }
  /** More of a recording, and whether it ends here although the run goes on. The page adds the `count` so far. */
  | { type: 'steps'; events: ProgramEvent[]; cut: boolean; count?: number };

export type Message =
  News | { type: 'done'; result: unknown } | { type: 'broken'; loading: boolean };
