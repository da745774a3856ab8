import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MethodName } from '../../core/all-methods';
import type { Options } from '../../core/method';
import { isLarge, type View } from '../../drawing/scene';
import type { Cut } from '../../recording/player';
import type { RunOptions } from '../../recording/run';
import type { Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import type { MazeSource } from '../../state/saved-mazes';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useShown, useVisit } from '../island/figure';
import { useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';
import { useStateFor } from '../island/use-state-for';
import { Sharing } from '../sharing/Sharing';
import { CallLog } from './CallLog';
import { Listing, litLines, type Source } from './Listing';
import type { Part } from './parts';
import { Pile } from './Pile';
import { runAttributes, Tally } from './Tally';
import { Transport } from './Transport';
import { useEditing } from './use-editing';
import { useFeed } from './use-feed';
import { usePlayhead } from './use-playhead';

export interface RunSettings extends Cut {
  maze: MazeSource;
  source?: Source;
  options?: RunOptions;
  view?: View;
  /** Opens on the numbers instead of the picture. */
  numbers?: boolean;
}

interface Props extends Omit<RunSettings, 'maze'> {
  store: MazeStore;
  root?: Ref<HTMLDivElement>;
  shareOnly?: boolean;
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
}

/** The one view of every run: any method, on the page, in a worker or as the reader has edited it. */
export function RunView(props: Props): JSX.Element {
  const { store, name, source, from, until, fixed, panels = [] } = props;
  const { tools } = useLanguage();
  const [chosen, setChosen] = useStateFor<Options | undefined>(props.options, undefined);
  const options = useMemo(() => ({ ...props.options, ...chosen }), [props.options, chosen]);
  const setOptions = (change: Options): void => setChosen({ ...chosen, ...change });
  const [numbers, setNumbers] = useState(props.numbers ?? false);
  const view = numbers ? 'numbers' : (props.view ?? 'picture');
  const { editor, open, edited, setEdited } = useEditing(source?.file, store.maze, options);

  const feed = useFeed(store, {
    name,
    options,
    from,
    until,
    edited: edited?.run,
    fixedEnds: fixed,
  });
  const { summary, find } = feed;
  const playhead = usePlayhead(feed.key, summary?.first ?? 0, summary?.last ?? 0);
  const { shot, board } = feed.useShot({ position: playhead.wanted, unit: 'step', view, panels });
  useShown({
    setup: { ...options, step: undefined, looks: undefined, ...shot?.place, method: name },
  });

  // A link's place can be found only once the run has been recorded.
  const sought = useRef<Setup>();
  useLayoutEffect(() => void (sought.current = props.opened ?? sought.current), [props.opened]);
  useLayoutEffect(() => {
    if (!summary || !sought.current) return;
    find('stepAt', [sought.current], playhead.seek);
    sought.current = undefined;
  });

  const lit = source && litLines(source.marked, shot?.marker);
  const partProps = {
    store,
    name,
    options,
    setOptions,
    summary,
    shot,
    find,
    playhead,
    isEdited: !!edited,
  };
  const draw = (parts: Part[] = []): JSX.Element[] => parts.map((Part) => <Part {...partProps} />);
  const log = shot?.panels.find(({ kind }) => kind === 'log');
  const isBare = !source && [panels, props.beside, props.below].every((parts) => !parts?.length);

  return (
    <div
      ref={props.root}
      class={isBare ? 'widget bare' : 'widget'}
      {...runAttributes(name, summary)}
    >
      <div class="stage">
        {board}
        <Transport playhead={playhead} find={until || from === 'descend' ? undefined : find} />
        <Tools store={store} resizable={!fixed}>
          {!isLarge(store.maze) && (
            <button
              type="button"
              class="toggle"
              aria-pressed={numbers}
              onClick={() => setNumbers(!numbers)}
            >
              {tools.numbers}
            </button>
          )}
          {!fixed && <Sharing shareOnly={props.shareOnly} />}
        </Tools>
      </div>
      <div class="desk">
        <div class={until ? 'status' : 'status tallied'}>
          <Announcer class="narration" muted={playhead.playing}>
            {shot?.sentence}
          </Announcer>
          {source && !editor && (
            <code
              class="echo"
              aria-hidden="true"
              dangerouslySetInnerHTML={{
                __html: lit?.map((line) => source.lines[line]).join('') ?? '',
              }}
            />
          )}
          {!until && <Tally totals={shot?.totals} />}
        </div>
        {draw(props.above)}
        <div class={source ? 'panels with-listing' : 'panels'}>
          {shot?.panels.map((panel) => panel !== log && <Pile panel={panel} />)}
          {draw(props.beside)}
          {source && editor && (
            <editor.Editor
              {...partProps}
              file={source.file}
              autoFocus={editor.pressed}
              edited={edited}
              onEdited={setEdited}
            />
          )}
          {source && !editor && (
            <Listing source={source} lit={lit}>
              <button type="button" class="edit-button" onClick={() => open(true)}>
                {tools.edit}
              </button>
            </Listing>
          )}
        </div>
        {log && <CallLog panel={log} />}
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
