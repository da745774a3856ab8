import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Maze } from '../../core/maze';
import { MAX_MEGABYTES } from '../../core/reading/limits';
import type { Meaning } from '../../core/reading/conventions';
import { fill } from '../../core/template';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { PROBLEM_WORDS } from '../../i18n/areas/problems';
import type { Read, Refusal } from '../../background/reader';
import type { MazeStore } from '../../state/maze-store';
import { replacesMost } from '../../state/text-changes';
import { useLanguage } from '../island/language';
import { isInTextBox } from '../island/typing';
import { useJob, Working } from '../controls/jobs';
import { ReadingView } from './ReadingView';
import { place, type Placed } from './rereading';

/** A longer paste is read without being put in the box, which would freeze the page laying it out. */
const LONGEST_SHOWN = 50_000;
/** How long typing must pause before it is read, in milliseconds. */
const TYPING_PAUSE = 500;

interface Props {
  store: MazeStore;
  /** What was pasted before the importer opened. */
  first?: string | File;
  /** The address at which a maze that is too large for this store can be opened. */
  elsewhere?: (maze: Maze) => string;
}

/** Takes a maze from a paste, a drop or a file, anywhere on the page, and shows how it was read. */
export function Importer({ store, first, elsewhere }: Props): JSX.Element {
  const { playground, problems, sharing } = useLanguage(PLAYGROUND_WORDS, PROBLEM_WORDS);
  const { importer } = playground;
  const job = useJob();
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>();
  /** The reader's own legend and edits. They outlast typing in the box, but not a new text. */
  const corrections = useRef<Map<string, Meaning>>();
  const placed = useRef<Placed>();
  const typed = useRef('');
  // A link may come or go while a text is being read.
  const latest = useRef(store);
  latest.current = store;
  const [shown, setShown] = useState<{ read: Read; input: string | File }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const fits = ({ rows, cols }: Maze): boolean => Math.max(rows, cols) <= store.maxSide;

  function read(input: string | File): void {
    clearTimeout(typing.current);
    if (typeof input === 'string' && input.length > MAX_MEGABYTES * 2 ** 20) {
      return setRefusal({ problem: 'tooLong', values: { limit: MAX_MEGABYTES } });
    }
    job.run(async (work) => {
      const result = await work.read(input, corrections.current);
      if ('problem' in result) return setRefusal(result);
      setRefusal(undefined);
      setShown({ read: result, input });
      if (fits(Maze.revive(result.maze)))
        placed.current = place(latest.current, result, placed.current);
    });
  }

  function take(input: string | File | undefined): void {
    if (!input || !box.current) return;
    corrections.current = placed.current = undefined;
    if (typeof input === 'string' && /^http\S*#v=\S*\s*$/.test(input)) {
      box.current.closest('dialog')?.close();
      return location.assign(input.slice(input.indexOf('#')).trim());
    }
    box.current.value = typed.current =
      typeof input === 'string' && input.length <= LONGEST_SHOWN ? input : '';
    read(input);
  }

  useLayoutEffect(() => {
    // On a slow line, the box may have been filled before this code arrived.
    take(first ?? box.current?.value);
    const listening = new AbortController();
    const onData = (event: ClipboardEvent | DragEvent): void => {
      const target = event.target as Element;
      const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
      // Spreadsheets put a picture of the cells on the clipboard as well as their text.
      const text = data?.types.includes('text/uri-list') ? '' : data?.getData('text');
      // One row or less, pasted into the box, is an edit of what is there.
      const rowLength = Math.max(
        ...(box.current?.value.split('\n').map(({ length }) => length) ?? []),
      );
      const edits =
        target === box.current &&
        text &&
        !/[\r\n]/.test(text.trim()) &&
        text.length < rowLength + 10;
      if (edits || (text && target !== box.current && isInTextBox(event))) return;
      event.preventDefault();
      take(text || data?.files[0]);
    };
    addEventListener('paste', onData, listening);
    addEventListener('drop', onData, listening);
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);

  const maze = shown?.read.maze;
  // Only a change of size hides the reading, since that never happens in the middle of a drag.
  const describesMaze =
    maze && (elsewhere || (maze.rows === store.maze.rows && maze.cols === store.maze.cols));
  return (
    <div class="importer">
      <textarea
        ref={box}
        aria-label={importer.box}
        placeholder={importer.placeholder}
        rows={4}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget: { value } }) => {
          clearTimeout(typing.current);
          if (replacesMost(typed.current, value)) placed.current = undefined;
          typed.current = value;
          if (value.trim()) typing.current = setTimeout(read, TYPING_PAUSE, value);
          else {
            corrections.current = undefined;
            setRefusal(undefined);
          }
        }}
      />
      <div class="choice">
        <label class="file-button">
          {importer.choose}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              take(input.files?.[0]);
              input.value = '';
            }}
          />
        </label>
        <Working job={job} />
      </div>
      <p class="problem" role="alert">
        {refusal && `${fill(problems[refusal.problem], refusal.values)} ${importer.kept}`}
        {!refusal && maze && !fits(maze) && (
          <>
            {fill(importer.tooLarge, { limit: store.maxSide })}{' '}
            <a href={elsewhere?.(maze)}>{sharing.playground}</a>
          </>
        )}
      </p>
      {shown && describesMaze && (
        <ReadingView
          read={shown.read}
          source={typeof shown.input === 'string' ? importer.pasted : shown.input.name}
          onCorrect={(legend) => {
            corrections.current = new Map(
              legend.map((meaning, index) => [shown.read.symbols[index], meaning]),
            );
            read(shown.input);
          }}
        />
      )}
      {elsewhere && maze && fits(maze) && (
        <form method="dialog">
          <button class="primary">{importer.done}</button>
        </form>
      )}
    </div>
  );
}
