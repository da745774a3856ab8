import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { ENTRY, formatRows, parseNumbers, ROW } from '../../core/formats/numbers';
import { mazeToRows } from '../../core/formats/rows';
import type { Maze, Position } from '../../core/maze';
import { MazeError } from '../../core/maze-error';
import { fill } from '../../core/template';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import { PROBLEM_WORDS } from '../../i18n/areas/problems';
import type { MazeStore } from '../../state/maze-store';
import { useLanguage } from '../island/language';
import { useAlive } from '../island/use-alive';
import type { Probe } from './probe';

/** Far more than the largest maze needs. Longer text is shown without colours. */
const MOST_COLOURED = 20_000;

/** What the reader has typed. It is shown for as long as the maze is the one it led to. */
export interface Typed {
  text: string;
  maze: Maze;
  error?: MazeError;
}

interface Entry extends Position {
  start: number;
  text: string;
}

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  let row = 0;
  for (const line of text.matchAll(ROW)) {
    const found = [...line[0].matchAll(ENTRY)];
    found.forEach((entry, col) =>
      entries.push({ row, col, start: line.index + entry.index, text: entry[0] }),
    );
    if (found.length > 0) row++;
  }
  return entries;
}

interface Props {
  store: MazeStore;
  probe: Probe;
  typed?: Typed;
  setTyped(typed: Typed): void;
}

/** A plain text box, over a copy of its text in which each number can be coloured and pointed at. */
export function NumbersEditor({ store, probe, typed, setTyped }: Props): JSX.Element {
  const { encoding, problems } = useLanguage(ENCODING_WORDS, PROBLEM_WORDS);
  const { maze } = store;
  const alive = useAlive();
  const copy = useRef<HTMLPreElement>(null);
  const { text, error }: Partial<Typed> & { text: string } = typed ?? {
    text: formatRows(mazeToRows(maze), 3),
  };
  const entries = text.length <= MOST_COLOURED ? entriesOf(text) : [];

  const roomy = text.length > 3.5 * entries.length;

  function onInput(text: string): void {
    try {
      store.commit(parseNumbers(text, store.maxSide));
      setTyped({ text, maze: store.maze });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      setTyped({ text, maze, error });
    }
  }

  function pointAt(entry: Entry | undefined): void {
    if (entry && maze.contains(entry)) probe.point(maze.cellAt(entry.row, entry.col));
  }

  function followCaret({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void {
    pointAt(entries.find(({ start, text }) => start + text.length >= currentTarget.selectionStart));
  }

  function followPointer({ clientX, clientY }: PointerEvent): void {
    const under = document.elementsFromPoint(clientX, clientY);
    pointAt(entries[[...(copy.current?.children ?? [])].findIndex((span) => under.includes(span))]);
  }

  const isAt = (entry: Entry, place?: Partial<Record<string, unknown>>): boolean =>
    entry.row === place?.row && entry.col === place.col;
  let shown = 0;
  const coloured = entries.flatMap((entry) => {
    const gap = text.slice(shown, entry.start);
    shown = entry.start + entry.text.length;
    const state = isAt(entry, error?.values) ? 'wrong' : isAt(entry, { ...probe }) ? 'probed' : '';
    return [
      gap,
      <span class={state} data-number={entry.text}>
        {entry.text}
      </span>,
    ];
  });

  return (
    <>
      <div
        class={roomy ? 'numbers roomy' : 'numbers'}
        style={{ '--rows': maze.rows, '--cols': maze.cols }}
      >
        <div>
          <pre ref={copy} aria-hidden="true">
            {coloured}
            {text.slice(shown)}{' '}
          </pre>
          <textarea
            aria-label={encoding.numbers}
            aria-invalid={!!error}
            aria-describedby="numbers-problem"
            wrap="off"
            spellcheck={false}
            autocomplete="off"
            readOnly={!alive}
            value={text}
            onInput={(event) => onInput(event.currentTarget.value)}
            onKeyUp={followCaret}
            onClick={followCaret}
            onPointerMove={followPointer}
          />
        </div>
      </div>
      <p id="numbers-problem" class="problem" role="alert">
        {error && `${fill(problems[error.problem], error.values)} ${encoding.kept}`}
      </p>
    </>
  );
}
