import type { ComponentChildren, JSX } from 'preact';
import type { MazeStore } from '../../state/maze-store';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import { NumberBox } from '../controls/NumberBox';

interface Props {
  store: MazeStore;
  resizable?: boolean;
  children?: ComponentChildren;
}

/** Undo, redo, restore and resize. */
export function Tools({ store, resizable = true, children }: Props): JSX.Element {
  const { tools } = useLanguage();
  const { maze, example } = store;

  const side = (name: 'rows' | 'cols'): JSX.Element => (
    <NumberBox
      label={tools[name]}
      max={store.maxSide}
      value={maze[name]}
      onEnter={async (side) => {
        const { resized } = await import('../../core/resize');
        const size = { rows: store.maze.rows, cols: store.maze.cols, [name]: side };
        store.commit(resized(store.maze, size.rows, size.cols));
      }}
    />
  );

  return (
    <div class={resizable ? 'tools' : 'tools fixed-size'}>
      <IconButton
        icon="undo"
        label={tools.undo}
        enabled={store.canUndo}
        onPress={() => store.undo()}
      />
      <IconButton
        icon="redo"
        label={tools.redo}
        enabled={store.canRedo}
        onPress={() => store.redo()}
      />
      <button
        type="button"
        class="restore"
        aria-label={tools.restore}
        title={tools.restore}
        aria-disabled={maze.equals(example)}
        onClick={() => store.replace(example)}
      >
        {tools.restoreShort}
      </button>
      {resizable && (
        <span class="size">
          {side('rows')}×{side('cols')}
        </span>
      )}
      {children}
      {store.isAtRisk && <p class="unsaved">{tools.unsaved}</p>}
    </div>
  );
}
