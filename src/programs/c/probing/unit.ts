import type { Failure } from '../../../practice/exercises/check';
import type { ProgramMap } from '../probes';
import { fromColumn, statementStarts } from '../source-text';
import { Edits } from './edits';
import type { Instruction } from './ir';
import { Metadata, type Node } from './metadata';
import { TypeReader } from './type-reader';

/** One of the reader's files. */
export interface Source {
  /** As the recording names it. */
  file: string;
  lines: string[];
  starts: number[];
}

export function sourceOf(file: string, text: string): Source {
  return { file, lines: text.split('\n'), starts: statementStarts(text) };
}

/** What all the files of a program share while they are probed. */
export interface Whole {
  map: ProgramMap;
  /** By the compiler's name for each. */
  sources: Map<string, Source>;
  /** The functions that some file defines. Any other is in a library that is already compiled. */
  defined: Set<string>;
  /** Those of them that the reader wrote, with how many parameters each has. */
  own: Map<string, number>;
  failure?: Failure;
}

/** One compiled file. */
export class Unit {
  readonly whole: Whole;
  readonly metadata: Metadata;
  readonly types: TypeReader;
  readonly edits = new Edits();
  /** The globals that are arrays of arrays. */
  readonly grids = new Set<string>();

  constructor(whole: Whole, lines: string[]) {
    this.whole = whole;
    this.metadata = new Metadata(lines);
    this.types = new TypeReader(this.metadata);
  }

  /** The reader's file that a function, a block or a variable is in, if it is in one. */
  sourceOf(node: Node): Source | undefined {
    return this.whole.sources.get(this.metadata.fileOf(node));
  }

  /** Where an instruction is in the reader's code, and the text from there on. */
  locate({
    location,
  }: Instruction): { source: Source; line: number; scope: Node; text: string } | undefined {
    const { fields } = this.metadata.get(location);
    const scope = this.metadata.get(fields.scope);
    const [source, line] = [this.sourceOf(scope), Number(fields.line)];
    if (!source || !line) return undefined;
    return {
      source,
      line,
      scope,
      text: fromColumn(source.lines[line - 1] ?? '', Number(fields.column ?? 1)),
    };
  }
}
