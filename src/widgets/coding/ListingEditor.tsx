import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import { directionsFor, type Method } from '../../core/method';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { COMMENT_WORDS } from '../../i18n/areas/comments';
import { withComments } from '../../listings/comments';
import type { Script } from '../../recording/narrate';
import { spansIn } from '../../listings/spans';
import { sourceText } from '../../listings/sources';
import type { ListingResult } from '../../programs/messages';
import { runCode } from '../../programs/sandbox';
import { Recording } from '../../recording/recording';
import type { Run, RunOptions } from '../../recording/run';
import { VISITING } from '../../recording/totals';
import { Diagnosis } from '../verdict/Diagnosis';
import { useLanguage } from '../island/language';
import { litSpan, type Source } from '../run/Listing';
import type { PartProps } from '../run/RunView';
import { CodeCell } from './CodeCell';
import { ranInto } from './outcomes';

/** A run of the reader's code, which stands in for the figure's own while its maze and options hold. */
export interface Edited {
  run: Run;
  options: RunOptions;
  script: Partial<Script>;
  spans: Source['spans'];
}

export interface EditorProps extends PartProps {
  file: string;
  name: string;
  autoFocus: boolean;
  /** The run of the reader's code that the figure is showing, if any. */
  edited?: Edited;
  onEdited(edited?: Edited): void;
}

class CopiedRecording extends Recording {
  constructor(events: Int32Array) {
    super({ maxVisits: 0, maxDepth: 0 });
    for (let index = 0; index < events.length; index += 3) {
      this.note(events[index], events[index + 1], events[index + 2]);
      if (VISITING.includes(events[index])) this.visits++;
    }
  }
}

function runFrom(
  { events, ending }: NonNullable<ListingResult['run']>,
  maze: Maze,
  method: Method,
  options: RunOptions,
): Run {
  const recording = new CopiedRecording(events);
  return {
    ...ending,
    maze,
    recording,
    directions: directionsFor(method, options),
    countFrom: 0,
    lastStep: recording.length + 1,
  };
}

/** A lesson's listing as an editor. Run drives the same figure from the changed code. */
export function ListingEditor(props: EditorProps): JSX.Element {
  const {
    coding: { listing },
    narration,
    comments,
  } = useLanguage(CODING_WORDS, COMMENT_WORDS);
  const { file, name, method, options, store, edited, frame } = props;
  const [last, setLast] = useState<ListingResult>();
  // The lines on which a run ends are found by their English comments.
  const inEnglish = Object.fromEntries(Object.entries(comments).map((pair) => pair.toReversed()));
  const id = `listing/${file}`;
  const lit = edited && !(frame.finished && last?.failure) ? litSpan(edited, frame) : undefined;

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
        lit={lit && [lit[0] + 1, lit[1] + 1]}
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
              run: runFrom(run, maze, method, options),
              options,
              script: listing.script,
              spans: spansIn(withComments(code, inEnglish)),
            },
          );
          if (failure) return ranInto(failure);
          return { outcome: run?.ending.outcome === 'gave-up' ? 'gave-up' : 'finished' };
        }}
      >
        <p role="status">{edited ? listing.yours : last?.run ? listing.stale : listing.original}</p>
        {edited &&
          !edited.run.limit &&
          edited.run.outcome !== 'stuck' &&
          name in narration.methods && <Diagnosis {...props} onlyFaults />}
      </CodeCell>
    </div>
  );
}
