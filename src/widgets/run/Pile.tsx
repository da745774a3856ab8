import type { ComponentChildren, JSX } from 'preact';
import { fill } from '../../core/template';
import { useLanguage } from '../island/language';

const MOST_SHOWN = 60;

interface Props {
  kind: string;
  title: string;
  note?: string;
  size: number;
  /** The entry at a place in the list, counting from the one that is shown first. */
  entry: (place: number) => ComponentChildren;
}

/** A panel that lists a stack or a queue. */
export function Pile({ kind, title, note, size, entry }: Props): JSX.Element {
  const { panels, number } = useLanguage();
  const shown = Math.min(size, MOST_SHOWN);
  return (
    <div class={`panel pile ${kind}`}>
      <p class="panel-title">
        {title} <small>{note}</small>
      </p>
      <ol tabIndex={0} aria-label={title}>
        {Array.from({ length: shown }, (_, place) => (
          <li>{entry(place)}</li>
        ))}
        {size > shown && (
          <li class="aside">{fill(panels.more, { count: number(size - shown) })}</li>
        )}
        {size === 0 && <li class="aside">{panels.empty}</li>}
      </ol>
    </div>
  );
}
