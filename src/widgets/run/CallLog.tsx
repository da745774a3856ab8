import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { fill } from '../../core/template';
import type { Panel } from '../../recording/moment';
import { useLanguage } from '../island/language';

/** The latest calls, as a program that printed its arguments would show them. */
export function CallLog({ panel }: { panel: Panel }): JSX.Element {
  const { panels, concepts, number } = useLanguage();
  const { title, note, size, entries } = panel;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [panel]);
  const earlier = size - entries.length;

  return (
    <div class="panel log">
      <p class="panel-title">
        {title} <small>{note}</small>
      </p>
      <ol ref={list} tabIndex={0} aria-label={title}>
        {earlier > 0 && <li class="aside">{fill(panels.more, { count: number(earlier) })}</li>}
        {entries.map(({ number, text, detail, special }) => (
          <li
            class={special ? 'lowering' : undefined}
            title={special ? concepts.lowered : undefined}
          >
            <small>{number}</small>
            {` ${text} `}
            <b>{detail}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
