import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { ListingLanguage } from '../../listings/languages';
import type { News } from '../../programs/messages';
import { COMPILER, isKept } from '../../programs/runtime-files';
import { useLanguage } from '../island/language';
import { offerReload } from '../site/safekeeping';
import { CodeBox } from './CodeBox';
import type { Highlight } from './editor';
import { Output, Running, type Progress } from './Output';
import { ranInto, type Ran } from './outcomes';
import type { SavedText } from './use-saved-text';

export type Action = (
  code: string,
  signal: AbortSignal,
  onNews: (news: News) => void,
) => Promise<Ran>;

interface Props {
  kind: string;
  saved: SavedText;
  language: ListingLanguage;
  eager?: boolean;
  autoFocus?: boolean;
  run: Action;
  /** With this it has a Test button. */
  test?: Action;
  verdict?: string;
  onRestore?(): void;
  /** The lines that the playhead is on, if this code is the code that it is playing. */
  litIn?(code: string, ran?: string): number[] | undefined;
  printed: string;
  /** Goes to the step that printed the character at an offset. */
  onPrinted?(offset: number): void;
  /** The name of its text box. */
  label?: string;
  /** Another file, to show in the editor in place of the code. */
  file?: { name: string; label: string; text: string; onChange(text: string): void };
  /** Whether the reader has already asked for this code to be run. */
  runsAtOnce?(code: string): boolean;
  above?: ComponentChildren;
  /** Shown in place of a result, before the first run. */
  idle?: ComponentChildren;
  /** Whether its result is a verdict, which holds only for the code that ran. */
  judges?: boolean;
  /** Shown under the editor, and then beside it or under the buttons. */
  inputs?: ComponentChildren;
  /** Shown above the result. It is given the way to start something as Run does. */
  first?(start: (action: Action) => void): ComponentChildren;
  /** Shown under the output. */
  after?: ComponentChildren;
  children?: ComponentChildren;
}

/** Whether Run would fetch the compiler, once that is known. It is asked again after each run. */
function useMustFetch(language: ListingLanguage, ran?: Ran): boolean | undefined {
  const [hasCompiler, setHasCompiler] = useState<boolean>();
  const isCompiled = language === 'c' || language === 'cpp';
  useLayoutEffect(() => {
    if (isCompiled) isKept(COMPILER).then(setHasCompiler);
  }, [isCompiled, ran]);
  return isCompiled && (hasCompiler === undefined ? undefined : !hasCompiler);
}

/** An editor, Run and Stop, and what came of the last run. Nothing runs until Run is pressed. */
export function CodeCell(props: Props): JSX.Element {
  const { coding } = useLanguage(CODING_WORDS);
  const { printed, saved } = props;
  const code = saved.text;
  const [ran, setRan] = useState<Ran & { code: string }>();
  const [running, setRunning] = useState<Progress>();
  const stopper = useRef<AbortController>();
  useLayoutEffect(() => () => stopper.current?.abort(), []);

  const mustFetch = useMustFetch(props.language, ran);

  async function run(action: Action = props.run): Promise<void> {
    if (running) return;
    stopper.current = new AbortController();
    setRunning({});
    const onNews = (news: News): void => {
      if (news.type === 'loading') setRunning({ loading: news.share });
      if (news.type === 'compiling') setRunning({ compiling: true });
      if (news.type === 'testing') setRunning({ testing: news.share });
      if (news.type === 'started') setRunning({});
      if (news.type === 'steps') setRunning({ steps: news.count, cut: news.cut });
    };
    const result = await action(code, stopper.current.signal, onNews).catch(() =>
      ranInto({ kind: 'unavailable' }),
    );
    if (result.trouble?.kind === 'unavailable') offerReload('missing');
    setRan({ ...result, code });
    setRunning(undefined);
  }

  useLayoutEffect(() => {
    // A large download waits until the reader has been told of it, and has pressed Run.
    if (saved.ready && mustFetch !== undefined && props.runsAtOnce?.(code) && !mustFetch) run();
  }, [saved.ready, code, mustFetch]);

  function swap(change: () => void): void {
    stopper.current?.abort();
    change();
    setRan(undefined);
    props.onRestore?.();
  }

  const { file } = props;
  const isOutdated = props.judges && ran?.code !== code && ran?.outcome === 'passed';
  const trouble = running ? undefined : ran?.trouble;
  let highlight: Highlight | undefined;
  if (ran?.code === code && trouble?.line && trouble.file === file?.name)
    highlight = { kind: 'faulty', lines: [trouble.line] };
  const lit = props.litIn?.(code, ran?.code);
  if (lit) highlight = { kind: 'lit', lines: lit };

  return (
    <div
      class="code-cell"
      data-code-cell={props.kind}
      data-outcome={running ? 'running' : (!isOutdated && ran?.outcome) || 'idle'}
      data-language={props.language}
      data-verdict={running ? undefined : props.verdict}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run()}
    >
      <div class="code-side">
        {props.above}
        <CodeBox
          key={file ? 'file' : 'code'}
          code={file?.text ?? code}
          label={file?.label ?? props.label ?? coding.editor}
          language={props.language}
          readOnly={!saved.ready}
          onChange={file?.onChange ?? saved.change}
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
            onClick={() => run()}
          >
            {coding.run}
          </button>
          {props.test && (
            <button type="button" aria-disabled={!!running} onClick={() => run(props.test)}>
              {coding.test}
            </button>
          )}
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
        {mustFetch && !running && <p class="download">{coding.download}</p>}
        {props.inputs}
      </div>
      <div class="result-side">
        {running && <Running {...running} language={props.language} />}
        {!running && props.first?.(run)}
        {!running && !isOutdated && props.children}
        {!running && !ran && props.idle}
        <Output
          printed={running ? '' : printed}
          onPrinted={props.onPrinted}
          trouble={trouble}
          code={ran?.code}
        />
        {!running && props.after}
      </div>
    </div>
  );
}
