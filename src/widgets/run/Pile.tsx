import type { JSX } from 'preact';
import { fill } from '../../core/template';
import type { Panel } from '../../recording/moment';
import { useLanguage } from '../island/language';

/** A panel that lists a stack or a queue. */
export function Pile({
  panel: { kind, title, note, size, entries },
}: {
  panel: Panel;
}): JSX.Element {
  const { panels, number } = useLanguage();
  return (
    <div class={`panel pile ${kind}`}>
      <p class="panel-title">
        <span>
          {title} <small>{size > 0 && number(size)}</small>
        </span>
        <small>{note}</small>
      </p>
      <ol tabIndex={0} aria-label={title}>
        {entries.map(({ text, crossed, detail }) => (
          <li>
            <span>{text}</span>{' '}
            <span class="detail">
              {crossed && <s aria-hidden="true">{crossed} </s>}
              {detail}
            </span>
          </li>
        ))}
        {size > entries.length && (
          <li class="aside">{fill(panels.more, { count: number(size - entries.length) })}</li>
        )}
        {size === 0 && <li class="aside">{panels.empty}</li>}
      </ol>
    </div>
  );
}
