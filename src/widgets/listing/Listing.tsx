import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Source } from '../../listings/listing';
import { useLanguage } from '../island/language';
import { LanguageSelect } from './LanguageSelect';

interface Props {
  source: Source;
  lit?: number[];
  /** Whether the run is at its start or its end, when a mistake's cure is what to keep in view. */
  resting?: boolean;
  /** Whether a mistake's cure is running, in place of its faulty line. */
  cured?: boolean;
  /** Buttons for its title. */
  children?: ComponentChildren;
}

/** Scrolls a listing, and not the page, until some of its lines are in view. */
function reveal(box: HTMLElement, lines: NodeListOf<HTMLElement>): void {
  if (lines.length === 0) return;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const bottom = last.offsetTop + last.offsetHeight;
  const top = Math.max(first.offsetTop, bottom - box.clientHeight);
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}

export function Listing({ source, lit = [], resting, cured, children }: Props): JSX.Element {
  const { lines } = source;
  const box = useRef<HTMLPreElement>(null);
  const isIdle = (index: number): boolean => lines[index].startsWith(cured ? '<del' : '<ins');
  // A faulty line's replacement is lit when it would have been.
  const shown = lit.flatMap((index) => (isIdle(index) ? (cured ? index + 1 : []) : index));
  useLayoutEffect(() => {
    const pre = box.current as HTMLElement;
    const cure = pre.querySelectorAll<HTMLElement>('del, ins');
    reveal(pre, resting && cure.length > 0 ? cure : pre.querySelectorAll('.lit'));
  }, [source, shown.join(), resting]);

  return (
    <div class={cured ? 'panel listing cured' : 'panel listing'} data-listing={source.language}>
      <p class="panel-title">
        <LanguageSelect /> {children}
      </p>
      <pre ref={box} tabIndex={0} role="group" aria-label={useLanguage().listing.title}>
        <code>
          {lines.map((line, index) => (
            <span
              class={shown.includes(index) ? 'line lit' : 'line'}
              aria-current={index === shown.at(-1) ? 'step' : undefined}
              dangerouslySetInnerHTML={{ __html: line }}
            />
          ))}
        </code>
      </pre>
    </div>
  );
}
