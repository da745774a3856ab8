import { Verb } from '../core/tracing/trace';

/** The first and the last of a run of lines, counted from 0. */
export type Span = [number, number];

/** The comment that marks the line on which a run ends each way. */
const ENDINGS = { found: 'found', stuck: 'stuck', 'no-route': 'no route' };

/** Finds each verb's line by searching the source, so an edit to a solver cannot leave it behind. */
function linesOfEvents(text: string): Record<string, number> {
  const lines = text.split(/\r?\n/);
  const patterns: [string, RegExp][] = [
    ...Object.keys(Verb).map((verb): [string, RegExp] => [verb, new RegExp(`trace\\.${verb}\\(`)]),
    ...Object.entries(ENDINGS).map(([outcome, words]): [string, RegExp] => [
      outcome,
      new RegExp(`return .*//.*\\b${words}\\b`),
    ]),
  ];
  return Object.fromEntries(
    patterns
      .map(([name, pattern]) => [name, lines.findIndex((line) => pattern.test(line))] as const)
      .filter(([, line]) => line >= 0),
  );
}

/** The first of the statements whose work the `trace` call on a line reports. */
function startOfWork(lines: string[], line: number): number {
  if (!lines[line].includes('trace.')) return line;
  const indent = indentOf(lines[line]);
  const previous = lines[line - 1] ?? '';
  if (line > 0 && /^\s*else /.test(lines[line])) return startOfWork(lines, line - 1);
  // A paragraph that is one loop and its report is lit whole.
  const paragraph = lines.lastIndexOf('', line) + 1;
  if (previous.trim() === '}' && paragraph > 0 && line - paragraph <= 3) return paragraph;

  const isWork = (text: string): boolean =>
    indentOf(text) === indent &&
    /^\s*(?!if |trace\.|\/\/|const (?!here = \w+\.take)).*;/.test(text.trim());
  let start = line;
  while (start > 0 && isWork(lines[start - 1])) start--;
  return start;
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The lines to light for each verb and each outcome in a listing. */
export function spansIn(text: string): Record<string, Span | undefined> {
  const lines = text.split('\n');
  return Object.fromEntries(
    Object.entries(linesOfEvents(text)).map(([event, line]) => [
      event,
      [startOfWork(lines, line), line],
    ]),
  );
}
