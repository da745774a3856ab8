import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALL_METHODS } from '../../core/all-methods';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { COMMENT_WORDS } from '../../i18n/areas/comments';
import { withComments } from '../../listings/comments';
import { litLines, markedLines } from '../../listings/markers';
import { sourceText } from '../../listings/sources';
import type { Trial } from '../../practice/trials';
import type { ListingResult } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import { Recording } from '../../recording/recording';
import { runOf, type Run, type RunOptions } from '../../recording/run';
import { useLanguage } from '../island/language';
import { LanguageSelect } from '../listing/LanguageSelect';
import type { PartProps } from '../run/parts';
import { Fault, useFinding } from '../verdict/Diagnosis';
import { CodeCell } from './CodeCell';
import { useSavedText } from './use-saved-text';
import { ranInto, type Trouble } from './outcomes';

/** A run of the reader's code, which stands in for the figure's own while its maze and options hold. */
export interface Edited {
  run: Run;
  options: RunOptions;
  code: string;
  trial?: Trial;
}

export interface EditorProps extends PartProps {
  file: string;
  autoFocus: boolean;
  /** The run of the reader's code that the figure is showing, if any. */
  edited?: Edited;
  onEdited(edited?: Edited): void;
  onClose(): void;
}

/** A lesson's listing as an editor. Run drives the same figure from the changed code. */
export function ListingEditor(props: EditorProps): JSX.Element {
  const {
    coding: { listing },
    nameOf,
    comments,
  } = useLanguage(CODING_WORDS, COMMENT_WORDS);
  const { file, name, options, store, edited, shot } = props;
  const [last, setLast] = useState<ListingResult>();
  const original = withComments(sourceText(file), comments);
  const saved = useSavedText(`listing/${file}`, original);
  /** The lines to light, if the code in the editor is the code that the figure is running. */
  function litIn(code: string): number[] | undefined {
    const hasFailed = edited && shot?.totals.ending && last?.failure;
    if (hasFailed || code !== (edited?.code ?? original)) return undefined;
    return litLines(markedLines(code), shot)?.map((line) => line + 1);
  }
  // A lesson's mistake has a verdict of its own, and repeated visits may be a method's own way.
  const isJudged = edited && !edited.run.limit && edited.run.outcome !== 'stuck' && nameOf(name);
  const finding = useFinding(
    ALL_METHODS[name],
    isJudged ? { maze: store.maze, result: edited.run } : undefined,
    options,
  );

  return (
    <div class="panel listing editing" data-listing="typescript">
      <p class="panel-title">
        <LanguageSelect />
        <button type="button" onClick={props.onClose}>
          {listing.close}
        </button>
      </p>
      <CodeCell
        kind="listing"
        saved={saved}
        language="typescript"
        eager
        autoFocus={props.autoFocus}
        printed={last?.printed ?? ''}
        litIn={litIn}
        onRestore={() => {
          setLast(undefined);
          props.onEdited();
        }}
        run={async (code, signal, onNews) => {
          const { maze } = store;
          const result = await runCode(
            { kind: 'listing', language: 'typescript', code, file, method: name, maze, options },
            signal,
            onNews,
          );
          const {
            run,
            failure,
            trial,
          }: Partial<Omit<ListingResult, 'failure'>> & { failure?: Trouble } =
            typeof result === 'string' ? { failure: { kind: result } } : result;
          setLast(typeof result === 'string' ? undefined : result);
          props.onEdited(
            run && {
              run: runOf(
                maze,
                ALL_METHODS[name],
                options,
                run.result,
                Recording.revive(run.recording),
              ),
              options,
              code,
              trial,
            },
          );
          if (failure) return ranInto(failure);
          return { outcome: run?.result.outcome === 'gave-up' ? 'gave-up' : 'finished' };
        }}
      >
        <p role="status">{edited ? listing.yours : last?.run ? listing.stale : listing.original}</p>
        {finding && finding.fault !== 'repeats' && <Fault {...finding} />}
      </CodeCell>
    </div>
  );
}
