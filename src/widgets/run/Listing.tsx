import type { ComponentChildren, JSX } from 'preact';
import { VERB_NAMES } from '../../recording/narrate';
import type { Span } from '../../listings/spans';
import type { Frame } from '../../recording/replay';

/** A source file, highlighted when the site was built. */
export interface Source {
  file: string;
  /** Each line as HTML. */
  lines: string[];
  /** The lines on which each verb and each outcome happens. */
  spans: Record<string, Span | undefined>;
}

export function litSpan(
  { spans }: Pick<Source, 'spans'>,
  { run, moment, finished }: Frame,
): Span | undefined {
  if (finished && run.outcome !== 'gave-up') return spans[run.outcome];
  const verb = VERB_NAMES[moment.verb];
  // The walk down has its own file; from outside, it is the line that calls it.
  return spans[verb] ?? (verb === 'descend' ? spans.found : undefined);
}

export function Listing({
  source,
  lit: [first, last] = [-1, -1],
  children,
}: {
  source: Source;
  lit?: Span;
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
              class={index >= first && index <= last ? 'line lit' : 'line'}
              aria-current={index === last ? 'step' : undefined}
              dangerouslySetInnerHTML={{ __html: line }}
            />
          ))}
        </code>
      </pre>
    </div>
  );
}
