import type { JSX, Ref } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Method, Options } from '../../core/method';
import { Verb, type VerbName } from '../../core/tracing/trace';
import { sceneOf, type View } from '../../recording/run-scene';
import { narrate, scriptFor, type Script } from '../../recording/narrate';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import type { MazeSource } from '../../state/saved-mazes';
import { savedSlot } from '../../state/slots';
import { Replay, type Frame } from '../../recording/replay';
import { record, type RunOptions } from '../../recording/run';
import { totalsOf } from '../../recording/totals';
import { Board } from '../board/Board';
import { Tools } from '../board/Tools';
import type { Edited, ListingEditor } from '../coding/ListingEditor';
import { Announcer } from '../controls/Announcer';
import { useShown, useVisit } from '../island/figure';
import { useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';
import { useStateFor } from '../island/use-state-for';
import { Sharing } from '../sharing/Sharing';
import { Listing, litSpan, type Source } from './Listing';
import { runAttributes, Tally } from './Tally';
import { Transport } from './Transport';
import { usePlayhead, type Playhead } from './use-playhead';

export interface RunSettings {
  maze: MazeSource;
  source?: Source;
  options?: RunOptions;
  view?: View;
  /** Opens on the numbers instead of the picture. */
  numbers?: boolean;
  /** Cuts the timeline to begin just before the first event with this verb. */
  from?: VerbName;
  /** Cuts the timeline to end on the first event with this verb. */
  until?: VerbName;
}

/** What a figure's extra parts are given. */
export interface PartProps {
  frame: Frame;
  store: MazeStore;
  script: Script;
  /** Whether the run is of code that the reader has edited. */
  isEdited: boolean;
  playhead: Playhead;
  method: Method;
  options: Options;
  setOptions(change: Options): void;
}

export type Part = (props: PartProps) => JSX.Element;

interface Props extends Omit<RunSettings, 'maze'> {
  store: MazeStore;
  root?: Ref<HTMLDivElement>;
  shareOnly?: boolean;
  /** What a link that the page has opened asks for. */
  opened?: Setup;
  name: string;
  method: Method;
  /** Extra parts for above the listing, beside it and below it. */
  above?: Part[];
  beside?: Part[];
  below?: Part[];
  /** Keeps the size and the two ends as they are. */
  fixed?: boolean;
}

interface Editing {
  Editor: typeof ListingEditor;
  /** Whether Edit was pressed, and has now gone. Saved code opens the editor by itself. */
  pressed: boolean;
}

/** The one widget for every method: it records a run and shows any moment of it. */
export function RunView(props: Props): JSX.Element {
  const { store, name, method, source, from, until, fixed, view = 'picture' } = props;
  const language = useLanguage();
  const { maze } = store;
  const [chosen, setChosen] = useStateFor<Options | undefined>(props.options, undefined);
  const options = useMemo(() => ({ ...props.options, ...chosen }), [props.options, chosen]);
  const setOptions = (change: Options): void => setChosen({ ...chosen, ...change });
  const [numbers, setNumbers] = useState(props.numbers ?? false);

  const visit = useVisit();
  const [editing, setEditing] = useStateFor<Editing | undefined>(visit?.setup, undefined);
  const Editor = editing?.Editor;
  const [lastEdited, setEdited] = useState<Edited>();
  const edited =
    lastEdited?.run.maze === maze && lastEdited.options === options ? lastEdited : undefined;
  const edit = async (pressed: boolean): Promise<void> =>
    setEditing({ Editor: (await import('../coding/ListingEditor')).ListingEditor, pressed });
  useEffect(() => {
    const id = `listing/${source?.file}`;
    // A link looks the same to everyone, so the reader's own code waits behind Edit.
    if (visit ? visit.guest?.textFor(id) : savedSlot('code', id).read().current !== undefined)
      edit(false);
  }, [visit?.setup]);

  const replay = useMemo(
    () => new Replay(edited?.run ?? record(maze, method, options)),
    [maze, method, options, edited],
  );
  const { run } = replay;
  const first = useMemo(() => (from ? run.recording.find(Verb[from]) : 0), [run]);
  const last = until ? run.recording.find(Verb[until]) + 1 : run.lastStep;
  const playhead = usePlayhead(run, first, last, props.opened);
  useShown({ setup: { ...options, method: name, step: playhead.step } });
  const frame = replay.frameAt(playhead.step);
  const script = { ...scriptFor(name, language), ...edited?.script };
  const lit = source && litSpan(source, frame);
  const partProps = {
    frame,
    store,
    script,
    playhead,
    method,
    options,
    setOptions,
    isEdited: !!edited,
  };
  const draw = (parts: Part[] = []): JSX.Element[] => parts.map((Part) => <Part {...partProps} />);

  return (
    <div
      ref={props.root}
      class={source || props.beside?.length || props.below?.length ? 'widget' : 'widget bare'}
      {...runAttributes(name, run)}
    >
      <div class="stage">
        <Board scene={sceneOf(frame, numbers ? 'numbers' : view)} store={store} fixedEnds={fixed} />
        <Transport playhead={playhead} turns={until || from === 'descend' ? undefined : replay} />
        <Tools store={store} resizable={!fixed}>
          <button
            type="button"
            class="toggle"
            aria-pressed={numbers}
            onClick={() => setNumbers(!numbers)}
          >
            {language.tools.numbers}
          </button>
          {!fixed && <Sharing shareOnly={props.shareOnly} />}
        </Tools>
      </div>
      <div class="desk">
        <div class={until ? 'status' : 'status tallied'}>
          <Announcer class="narration" muted={playhead.playing}>
            {playhead.step === first && first < last
              ? script.ready
              : narrate(frame, script, language)}
          </Announcer>
          {source && !Editor && (
            <code
              class="echo"
              aria-hidden="true"
              dangerouslySetInnerHTML={{
                __html: lit ? source.lines.slice(lit[0], lit[1] + 1).join('') : '',
              }}
            />
          )}
          {!until && <Tally totals={totalsOf(frame)} />}
        </div>
        {draw(props.above)}
        <div class={source ? 'panels with-listing' : 'panels'}>
          {draw(props.beside)}
          {source && Editor && (
            <Editor
              {...partProps}
              file={source.file}
              autoFocus={editing.pressed}
              name={name}
              edited={edited}
              onEdited={setEdited}
            />
          )}
          {source && !Editor && (
            <Listing source={source} lit={lit}>
              <button type="button" class="edit-button" onClick={() => edit(true)}>
                {language.tools.edit}
              </button>
            </Listing>
          )}
        </div>
        {draw(props.below)}
      </div>
    </div>
  );
}

/** The widget as a figure of a lesson, on a maze that the page keeps. */
export function RunFigure(props: Omit<Props, 'store'> & RunSettings): JSX.Element {
  const [store, root] = useMaze(props.maze);
  const opened = useVisit()?.setup;
  return <RunView {...props} {...{ store, root, opened }} options={opened ?? props.options} />;
}
