import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { padded } from '../../core/padded';
import { fill } from '../../core/template';
import { Verb } from '../../core/tracing/trace';
import { useLanguage } from '../island/language';
import type { PartProps } from './RunView';

/** Room for all of the example's calls. An edit rewrites every row, so more would cost a frame. */
const MOST_SHOWN = 40;

/** The latest calls, as a program that printed its arguments would show them. */
export function CallLog({ frame: { run, moment } }: PartProps): JSX.Element {
  const { panels, concepts, number } = useLanguage();
  const { recording, maze } = run;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [run, moment.visits]);

  const calls: JSX.Element[] = [];
  for (let index = moment.step - 1; index >= 0 && calls.length < MOST_SHOWN; index--) {
    const verb = recording.verbAt(index);
    if (verb !== Verb.write && verb !== Verb.lower) continue;
    const { row, col } = padded(maze, recording.cellAt(index));
    const lowered = verb === Verb.lower;
    calls.unshift(
      <li class={lowered ? 'lowering' : undefined} title={lowered ? concepts.lowered : undefined}>
        <small>{moment.visits - calls.length}</small>
        {` (${row},${col}) `}
        <b>{recording.valueAt(index)}</b>
      </li>,
    );
  }
  const earlier = moment.visits - calls.length;

  return (
    <div class="panel log">
      <p class="panel-title">
        {panels.log} <small>{panels.logColumns}</small>
      </p>
      <ol ref={list} tabIndex={0} aria-label={panels.log}>
        {earlier > 0 && <li class="aside">{fill(panels.more, { count: number(earlier) })}</li>}
        {calls}
      </ol>
    </div>
  );
}
