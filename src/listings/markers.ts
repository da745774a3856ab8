import { Look } from '../core/tracing/trace';

/**
 * A listing says which of its lines to light. Any language can end a line with a comment that ends
 * in markers, as in `stack.pop()  # a dead end @retreat`. In TypeScript a call such as
 * `trace.retreat(` marks its own line.
 */
const MARKERS = /(?:\s*(?:\/\/|#)(?= @))?(?: @[\w-]+)+\s*$/;
const COMMENT = /(?:^|\s)(?:\/\/|#) /;

/** For each verb and each outcome, its lines, counted from 0. */
export type Marked = Record<string, number[] | undefined>;

function markersOf(line: string): string {
  return (COMMENT.test(line) && MARKERS.exec(line)?.[0]) || '';
}

export function markedLines(code: string): Marked {
  const marked: Record<string, number[]> = Object.create(null);
  code.split('\n').forEach((line, index) => {
    const names = [
      ...(markersOf(line).match(/(?<=@)[\w-]+/g) ?? []),
      ...(line.match(/(?<=\btrace\.)\w+(?=\()/g) ?? []),
    ];
    for (const name of new Set(names)) (marked[name] ??= []).push(index);
  });
  return { ...marked };
}

/** What decides the lit lines: the latest verb or the outcome, and whether it is the run's first visit. */
export interface Cue {
  marker?: string;
  begins?: boolean;
}

export function litLines(marked: Marked, { marker = '', begins }: Cue = {}): number[] | undefined {
  const names = [...(begins ? ['begin'] : []), marker];
  // A walker that is stopped for looping has just found its way clear, and would wander on.
  if (marker === 'clear') names.push('wander');
  // Code with no markers of its own for a look still has the line that tells the trace of it.
  if (Object.hasOwn(Look, marker)) names.push('look', 'compare');
  return names.map((name) => marked[name]).find(Boolean);
}

export function withoutMarkers(code: string): string {
  return code
    .split('\n')
    .map((line) => line.slice(0, line.length - markersOf(line).length))
    .join('\n');
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
