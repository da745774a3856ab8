import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALL_METHODS } from '../../core/all-methods';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { COMMENT_WORDS } from '../../i18n/areas/comments';
import { withComments } from '../../listings/comments';
import { markedLines, type Marked } from '../../listings/markers';
import { sourceText } from '../../listings/sources';
import type { ListingResult } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import { Recording } from '../../recording/recording';
import { runOf, type Run, type RunOptions } from '../../recording/run';
import { useLanguage } from '../island/language';
import { litLines } from '../run/Listing';
import type { PartProps } from '../run/parts';
import { Diagnosis } from '../verdict/Diagnosis';
import { CodeCell } from './CodeCell';
import { ranInto } from './outcomes';

/** A run of the reader's code, which stands in for the figure's own while its maze and options hold. */
export interface Edited {
  run: Run;
  options: RunOptions;
  marked: Marked;
}

export interface EditorProps extends PartProps {
  file: string;
  autoFocus: boolean;
  /** The run of the reader's code that the figure is showing, if any. */
  edited?: Edited;
  onEdited(edited?: Edited): void;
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
  const id = `listing/${file}`;
  const lit =
    edited && !(shot?.totals.ending && last?.failure)
      ? litLines(edited.marked, shot?.marker)
      : undefined;

  return (
    <div class="panel listing">
      <p class="panel-title file">{file}.ts</p>
      <CodeCell
        kind="listing"
        id={id}
        language="typescript"
        original={withComments(sourceText(file), comments)}
        eager
        autoFocus={props.autoFocus}
        printed={last?.printed ?? ''}
        lit={lit?.map((line) => line + 1)}
        onRestore={() => {
          setLast(undefined);
          props.onEdited();
        }}
        run={async (code, signal, onNews) => {
          const { maze } = store;
          const result = await runCode(
            'typescript',
            { kind: 'listing', code, file, method: name, maze, options },
            signal,
            onNews,
          );
          const { run, failure } =
            typeof result === 'string' ? { run: undefined, failure: { kind: result } } : result;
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
              marked: markedLines(code),
            },
          );
          if (failure) return ranInto(failure);
          return { outcome: run?.result.outcome === 'gave-up' ? 'gave-up' : 'finished' };
        }}
      >
        <p role="status">{edited ? listing.yours : last?.run ? listing.stale : listing.original}</p>
        {edited && !edited.run.limit && edited.run.outcome !== 'stuck' && nameOf(name) && (
          <Diagnosis {...props} onlyFaults />
        )}
      </CodeCell>
    </div>
  );
}
