import type { ComponentChildren, JSX } from 'preact';
import { Look } from '../../core/tracing/trace';
import type { Marked } from '../../listings/markers';

/** A source file, highlighted when the site was built. */
export interface Source {
  file: string;
  /** Each line as HTML. */
  lines: string[];
  marked: Marked;
}

/** Code with no markers of its own for a look still has the line that tells the trace of it. */
export function litLines(marked: Marked, marker: string = ''): number[] | undefined {
  const isLook = Object.hasOwn(Look, marker);
  return marked[marker] ?? (isLook ? (marked.look ?? marked.compare) : undefined);
}

export function Listing({
  source,
  lit = [],
  children,
}: {
  source: Source;
  lit?: number[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="panel listing">
      <p class="panel-title file">
        {source.file}.ts {children}
      </p>
      <pre>
        <code>
          {source.lines.map((line, index) => (
            <span
              class={lit.includes(index) ? 'line lit' : 'line'}
              aria-current={index === lit.at(-1) ? 'step' : undefined}
              dangerouslySetInnerHTML={{ __html: line }}
            />
          ))}
        </code>
      </pre>
    </div>
  );
}
