import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { CodeLanguage } from '../../practice/exercises/names';
import type { News } from '../../programs/messages';
import { useLanguage } from '../island/language';
import { offerReload } from '../site/safekeeping';
import { adviceOn } from './advice';
import { CodeBox } from './CodeBox';
import type { Highlight } from './editor';
import { ranInto, type Ran } from './outcomes';
import { useSavedText } from './use-saved-text';

const LONGEST_OUTPUT_SHOWN = 60_000;

interface Props {
  kind: string;
  id: string;
  language: CodeLanguage;
  original: string;
  eager?: boolean;
  autoFocus?: boolean;
  run(code: string, signal: AbortSignal, onNews: (news: News) => void): Promise<Ran>;
  onRestore?(): void;
  /** The lines that the playhead is on, if this code is the code that it is playing. */
  litIn?(code: string, ran?: string): number[] | undefined;
  printed: string;
  /** Shown under the editor, and then beside it or under the buttons. */
  inputs?: ComponentChildren;
  children?: ComponentChildren;
}

/** An editor, Run and Stop, and what came of the last run. Nothing runs until Run is pressed. */
export function CodeCell(props: Props): JSX.Element {
  const { coding } = useLanguage(CODING_WORDS);
  const { printed, original } = props;
  const saved = useSavedText(props.id, original);
  const code = saved.text;
  const [ran, setRan] = useState<Ran & { code: string }>();
  const [running, setRunning] = useState<{ loading?: number }>();
  const stopper = useRef<AbortController>();
  useLayoutEffect(() => () => stopper.current?.abort(), []);

  async function run(): Promise<void> {
    if (running) return;
    stopper.current = new AbortController();
    setRunning({});
    const onNews = (news: News): void => {
      if (news.type === 'loading' || news.type === 'started')
        setRunning(news.type === 'loading' ? { loading: news.share } : {});
    };
    const result = await props
      .run(code, stopper.current.signal, onNews)
      .catch(() => ranInto({ kind: 'unavailable' }));
    if (result.trouble?.kind === 'unavailable') offerReload('missing');
    setRan({ ...result, code });
    setRunning(undefined);
  }

  function swap(change: () => void): void {
    stopper.current?.abort();
    change();
    setRan(undefined);
    props.onRestore?.();
  }

  const trouble = running ? undefined : ran?.trouble;
  const advice = ran && trouble && adviceOn(trouble.detail ?? '', ran.code);
  let highlight: Highlight | undefined;
  if (ran?.code === code && trouble?.line) highlight = { kind: 'faulty', lines: [trouble.line] };
  const lit = props.litIn?.(code, ran?.code);
  if (lit) highlight = { kind: 'lit', lines: lit };

  return (
    <div
      class="code-cell"
      data-code-cell={props.kind}
      data-outcome={running ? 'running' : (ran?.outcome ?? 'idle')}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run()}
    >
      <div class="code-side">
        <CodeBox
          code={code}
          language={props.language}
          readOnly={!saved.ready}
          onChange={saved.change}
          highlight={highlight}
          eager={props.eager || !!ran}
          autoFocus={props.autoFocus}
        />
        <div class="choice">
          <button
            type="button"
            class="play"
            data-icon="play"
            aria-disabled={!!running}
            title={coding.keys}
            onClick={run}
          >
            {coding.run}
          </button>
          <button type="button" aria-disabled={!running} onClick={() => stopper.current?.abort()}>
            {coding.stop}
          </button>
          <button type="button" onClick={() => swap(saved.replace)}>
            {coding.restore}
          </button>
          {saved.hasEarlier && (
            <button type="button" onClick={() => swap(saved.bringBack)}>
              {saved.isOriginal ? coding.undoRestore : coding.earlier}
            </button>
          )}
          <small class={saved.isAtRisk ? 'unsaved' : 'keys'}>
            {saved.isAtRisk ? coding.unsaved : coding.keys}
          </small>
        </div>
        {props.inputs}
      </div>
      <div class="result-side">
        {running && (
          <p class="working" role="status">
            <progress
              aria-label={coding.running}
              {...(running.loading === undefined ? {} : { value: running.loading })}
            />
            {running.loading === undefined ? coding.running : coding.loading}
          </p>
        )}
        {!running && props.children}
        <div role="log" aria-label={coding.output} tabIndex={printed ? 0 : undefined}>
          {printed && !running && (
            <pre>
              {printed.length > LONGEST_OUTPUT_SHOWN
                ? `${coding.outputCut}\n${printed.slice(-LONGEST_OUTPUT_SHOWN)}`
                : printed}
            </pre>
          )}
          {trouble && (
            <p class="problem">
              {trouble.line && fill(coding.atLine, { line: trouble.line })}
              {trouble.detail === 'export'
                ? coding.listing.noExport
                : fill(coding.failures[trouble.kind], { detail: trouble.detail })}
              {advice && <span class="advice">{coding.advice[advice]}</span>}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
