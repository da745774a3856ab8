import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Panel } from '../../recording/moment';
import { useLanguage } from '../island/language';

/** Each call under the one that made it, with what it returned. It scrolls to follow the running call. */
export function CallTree({ panel: { title, entries } }: { panel: Panel }): JSX.Element {
  const { panels } = useLanguage();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const running = box.querySelector<HTMLElement>('.running');
    box.scrollTo(
      (running?.offsetLeft ?? 0) - box.clientWidth * 0.6,
      (running?.offsetTop ?? 0) - box.clientHeight * 0.85,
    );
  }, [entries]);

  return (
    <div class="panel tree">
      <p class="panel-title">
        {title} <small>{panels.returned}</small>
      </p>
      <ol ref={list} tabIndex={0} aria-label={title}>
        {entries.map(({ text, detail, special, place: [depth, column, parent] = [0, 0, 0] }) => (
          <li
            class={special ? 'running' : undefined}
            data-returned={detail}
            aria-level={depth + 1}
            aria-label={detail && `${text} ${detail}`}
            style={{ '--depth': depth, '--at': column, '--span': column - parent }}
          >
            {text}
          </li>
        ))}
        {entries.length === 0 && <li class="aside">{panels.empty}</li>}
      </ol>
    </div>
  );
}
