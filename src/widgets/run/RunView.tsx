import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import type { Method } from '../../core/method';
import { isLarge, type View } from '../../drawing/scene';
import type { Source } from '../../listings/listing';
import type { Cut } from '../../recording/player';
import type { RunOptions } from '../../recording/run';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import type { MazeSource } from '../../state/saved-mazes';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useShown, useVisit, type Steering } from '../island/figure';
import { useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';
import { Sharing } from '../sharing/Sharing';
import { CallTree } from './CallTree';
import type { Part, PartProps } from './parts';
import { Pile } from './Pile';
import { RunCode } from './RunCode';
import { runAttributes, Tally } from './Tally';
import { Speed, Transport } from './Transport';
import { useEditing, type Editing } from './use-editing';
import { useFeed } from './use-feed';
import { useOptions } from './use-options';
import { usePlayhead } from './use-playhead';

export interface RunSettings extends Cut {
  maze: MazeSource;
  source?: Source;
  options?: RunOptions;
  view?: View;
  /** Opens on the numbers instead of the picture. */
  numbers?: boolean;
  /** Opens before the first step, so as not to give away the answer to a question. */
  atStart?: boolean;
  /** Has buttons that jump to the turning points. */
  turns?: boolean;
}

interface Props extends Omit<RunSettings, 'maze'> {
  store: MazeStore;
  root?: Ref<HTMLDivElement>;
  /** In the playground, which has every control in view and its own way to paste. */
  isTool?: boolean;
  /** What a link that the page has opened asks for. */
  opened?: Setup;
  name: MethodName;
  /** The lists to show, by the names that the method's family has for them. */
  panels?: string[];
  /** Extra parts for above the listing, beside it and below it. */
  above?: Part[];
  beside?: Part[];
  below?: Part[];
  /** Keeps the size and the two ends as they are. */
  fixed?: boolean;
  /** A mistake with its cure, to run in its place. */
  cured?: Method;
  /** What is said of the whole run, above the listing. */
  verdict?(part: PartProps, editing: Editing): ComponentChildren;
}

/** The one view of every run: any method, on the page, in a worker or as the reader has edited it. */
export function RunView(props: Props): JSX.Element {
  const { store, name, source, from, until, fixed, isTool, panels = [] } = props;
  const { tools } = useLanguage();
  const { options, setOptions, history } = useOptions(store, ALL_METHODS[name], props.options);
  const [numbers, setNumbers] = useState(props.numbers ?? false);
  const view = numbers ? 'numbers' : (props.view ?? 'picture');
  const editing = useEditing(source?.name, store.maze, options);
  const edited = editing.edited?.run;
  const variant = editing.editor ? undefined : props.cured;

  const feed = useFeed(store, { name, options, from, until, edited, variant, fixedEnds: fixed });
  const { summary, find } = feed;
  // Once the reader has worked with the figure, each edit shows its result.
  const touched = useRef(false);
  const touch = (): void => void (touched.current = true);
  const atStart = props.atStart && !touched.current;
  const playhead = usePlayhead(feed.key, summary?.first ?? 0, summary?.last ?? 0, atStart);
  const { shot, board } = feed.useShot({ position: playhead.wanted, unit: 'step', view, panels });

  // A place can be found only once the run has been recorded.
  const [sought, seek] = useState<Steering>();
  useLayoutEffect(() => props.opened && seek(props.opened), [props.opened]);
  useLayoutEffect(() => {
    if (!summary || !sought) return;
    const go = (step: number): void => playhead.seek(step, sought.play);
    if (sought.at) find('stepOf', sought.at, go);
    else find('stepAt', [sought], go);
    seek(undefined);
  }, [sought, summary]);
  // A link opens the notebook's own code, where a step of any other run means nothing.
  const place = edited || variant ? {} : shot?.place;
  useShown({
    setup: { ...options, step: undefined, looks: undefined, ...place, method: name },
    shot,
    touched,
    steer(steering) {
      touch();
      setOptions({ directions: steering.directions, restoreMarks: steering.restoreMarks });
      seek(steering);
    },
  });

  const part = { store, name, options, setOptions, summary, shot, find, playhead };
  const draw = (parts: Part[] = []): JSX.Element[] => parts.map((Part) => <Part {...part} />);
  const isBare = !source && [panels, props.beside, props.below].every((parts) => !parts?.length);

  return (
    <div
      ref={props.root}
      class={isBare ? 'widget bare' : 'widget'}
      onClickCapture={touch}
      onKeyDownCapture={({ key }) => key !== 'Tab' && touch()}
      // After the board has had the event. A finger that only scrolls leaves no draft.
      onPointerMove={() => store.isDraft && touch()}
      onInputCapture={touch}
      {...runAttributes(name, summary)}
    >
      <div class="stage">
        {board}
        <Transport playhead={playhead} find={props.turns || isTool ? find : undefined} />
        <Tools store={store} history={history} resizable={!fixed} unfolded={isTool}>
          {!fixed && <Speed playhead={playhead} />}
          {!fixed && !isLarge(store.maze) && (
            <button type="button" aria-pressed={numbers} onClick={() => setNumbers(!numbers)}>
              {tools.numbers}
            </button>
          )}
          {!fixed && <Sharing shareOnly={isTool} />}
        </Tools>
      </div>
      <div class="desk">
        <div class={until ? 'status' : 'status tallied'}>
          <Announcer class="narration" muted={playhead.playing}>
            {shot?.sentence}
          </Announcer>
          {!until && <Tally totals={shot?.totals} />}
        </div>
        {props.verdict?.(part, editing)}
        {draw(props.above)}
        <div
          class={source ? 'panels with-listing' : panels.length > 1 ? 'panels paired' : 'panels'}
        >
          {shot?.panels.map((panel) =>
            panel.kind === 'tree' ? <CallTree panel={panel} /> : <Pile panel={panel} />,
          )}
          {draw(props.beside)}
          {source && <RunCode {...part} {...{ source, editing }} cured={!!variant} />}
        </div>
        {draw(props.below)}
      </div>
    </div>
  );
}

/** The view as a figure of a lesson, on a maze that the page keeps. */
export function RunFigure(props: Omit<Props, 'store'> & RunSettings): JSX.Element {
  const [store, root] = useMaze(props.maze);
  const opened = useVisit()?.setup;
  return <RunView {...props} {...{ store, root, opened }} options={opened ?? props.options} />;
}
