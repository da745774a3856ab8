import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { MazeStore } from '../../state/maze-store';
import { IconButton } from '../controls/IconButton';
import { Menu } from '../controls/Menu';
import { NumberBox } from '../controls/NumberBox';
import { FigureName } from '../island/figure';
import { useLanguage } from '../island/language';
import { historyOf, useHistoryKeys, type History } from './history';

interface Props {
  store: MazeStore;
  /** For a figure that has more to undo than its maze. */
  history?: History;
  resizable?: boolean;
  /** Whether everything is in view, as in the playground, and not behind the menu. */
  unfolded?: boolean;
  children?: ComponentChildren;
}

function Size({ store }: { store: MazeStore }): JSX.Element {
  const { tools } = useLanguage();
  const side = (name: 'rows' | 'cols'): JSX.Element => (
    <NumberBox
      label={tools[name]}
      max={store.maxSide}
      value={store.maze[name]}
      onEnter={async (side) => {
        const { resized } = await import('../../core/resize');
        const size = { rows: store.maze.rows, cols: store.maze.cols, [name]: side };
        store.commit(resized(store.maze, size.rows, size.cols));
      }}
    />
  );
  return (
    <span class="setting size">
      <span>{tools.size}</span> {side('rows')}×{side('cols')}
    </span>
  );
}

/** Undo, redo and restore, once there is a use for them, and a menu of everything else. */
export function Tools(props: Props): JSX.Element {
  const { store, history = historyOf(store), resizable = true, unfolded } = props;
  const { tools } = useLanguage();
  const figure = useContext(FigureName);
  const root = useRef<HTMLDivElement>(null);
  useHistoryKeys(root, history);
  const { undo, redo, restore } = history;
  const extras = (
    <>
      {resizable && <Size store={store} />}
      {props.children}
    </>
  );

  return (
    <div ref={root} class={unfolded ? 'tools unfolded' : 'tools'}>
      <span class={unfolded || undo || redo || restore ? 'history' : 'history idle'}>
        <IconButton
          icon="undo"
          label={tools.undo}
          enabled={!!undo}
          onPress={() => undo && undo()}
        />
        <IconButton
          icon="redo"
          label={tools.redo}
          enabled={!!redo}
          onPress={() => redo && redo()}
        />
        <button
          type="button"
          class="restore"
          aria-disabled={!restore}
          onClick={() => restore && restore()}
        >
          {tools.restore}
        </button>
      </span>
      {unfolded && extras}
      {!unfolded && figure && (
        <Menu label={tools.more}>
          {extras}
          <button type="button" data-act="teach">
            {tools.teach}
          </button>
          <button type="button" popovertarget="help">
            {tools.help}
          </button>
        </Menu>
      )}
      {!unfolded && !figure && extras}
      {store.isAtRisk && <p class="unsaved">{tools.unsaved}</p>}
    </div>
  );
}
