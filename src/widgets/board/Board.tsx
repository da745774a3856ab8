import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import type { Cell, End } from '../../core/maze';
import { fill } from '../../core/template';
import { isLarge, type Scene } from '../../drawing/scene';
import type { MazeStore } from '../../state/maze-store';
import { FigureName, namedCell, useShown } from '../island/figure';
import { useLanguage } from '../island/language';
import { useWatched } from '../island/use-watched';
import { Cells } from './Cells';
import { Gestures } from './gestures';
import { clamped, editFor, positionAfter } from './keys';
import { extentOf, Picture } from './Picture';
import { hasTravelled, isDeliberate } from './touch';

interface Props {
  scene: Scene;
  /** Where edits go. Without it the maze cannot be edited. */
  store?: MazeStore;
  fixedEnds?: boolean;
  /** The pointer or the keyboard is on a cell. */
  onPoint?: (cell: Cell) => void;
  /** A cell of a maze that cannot be edited was clicked, tapped or chosen with Space. */
  onChoose?: (cell: Cell) => void;
  /** More to draw in its picture. */
  children?: ComponentChildren;
}

/** The scene, with the cell that the reader is pointing at in the prose. */
function useNamedCell(scene: Scene): Scene {
  const named = useWatched(namedCell, undefined);
  const figure = useContext(FigureName);
  return useMemo(() => {
    if (!named || named.figure !== figure) return scene;
    const { maze, countFrom = 0 } = scene;
    const at = { row: named.row - countFrom, col: named.col - countFrom };
    return maze.contains(at) ? { ...scene, named: maze.cellAt(at.row, at.col) } : scene;
  }, [scene, named]);
}

/** A maze that answers to mouse, touch and keyboard. */
export function Board({
  scene: given,
  store,
  fixedEnds,
  onPoint,
  onChoose,
  children,
}: Props): JSX.Element {
  const scene = useNamedCell(given);
  useShown({ scene });
  const { board, concepts } = useLanguage();
  const { maze } = scene;
  const grid = useRef<HTMLDivElement>(null);
  const gestures = useMemo(() => store && new Gestures(store, fixedEnds), [store]);
  /** The press that has not yet become a drag. */
  const pressed = useRef<PointerEvent>();
  const [carried, setCarried] = useState<End>();
  const [lastFocus, setLastFocus] = useState(maze.positionOf(maze.entrance));
  const position = clamped(maze, lastFocus);
  const focus = maze.cellAt(position.row, position.col);

  const extent = extentOf(scene);
  // The box keeps its first shape, so that resizing never moves the page, unless it was tiny.
  const [first] = useState(extent);
  const box = first.height < 4 && extent.height > first.height ? extent : first;

  function cellUnder(event: MouseEvent): Cell | undefined {
    const box = (grid.current as HTMLElement).getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * maze.rows);
    const col = Math.floor(((event.clientX - box.left) / box.width) * maze.cols);
    return maze.contains({ row, col }) ? maze.cellAt(row, col) : undefined;
  }

  function positionOf(event: Event): { row: number; col: number } {
    const { row, col } = (event.target as HTMLElement).dataset;
    return { row: Number(row), col: Number(col) };
  }

  function act(action: () => void): void {
    action();
    setCarried(gestures?.carried);
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellUnder(event);
    if (!gestures || cell === undefined || !isDeliberate(event)) return;
    // Capture keeps the drag alive outside the grid, and delivers a release there.
    grid.current?.setPointerCapture(event.pointerId);
    gestures.press(cell);
    pressed.current = event;
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const cell = cellUnder(event);
    if (cell !== undefined) onPoint?.(cell);
    if (pressed.current && !hasTravelled(pressed.current, event)) return;
    pressed.current = undefined;
    act(() => gestures?.drag(cell));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey) return;
    const from = positionOf(event);
    const cell = maze.cellAt(from.row, from.col);
    const to = positionAfter(event.key, maze, from);
    const edit = gestures && editFor(event, cell, gestures);
    if (to) {
      (grid.current?.children[to.row].children[to.col] as HTMLElement).focus();
      gestures?.moveTo(maze.cellAt(to.row, to.col));
    } else if (edit) act(edit);
    else if (event.key === ' ' || event.key === 'Enter') onChoose?.(cell);
    else return;
    event.preventDefault();
  }

  function onFocusIn(event: FocusEvent): void {
    const { row, col } = positionOf(event);
    setLastFocus({ row, col });
    onPoint?.(maze.cellAt(row, col));
  }

  function onFocusOut(event: FocusEvent): void {
    if (!grid.current?.contains(event.relatedTarget as Node)) act(() => gestures?.putDown());
  }

  function onClick(event: MouseEvent): void {
    act(() => gestures?.click());
    const { row, col } = positionOf(event);
    // A large maze has no element for each cell.
    const cell = maze.contains({ row, col }) ? maze.cellAt(row, col) : cellUnder(event);
    // The second half of a double click would answer the next question too.
    if (cell !== undefined && event.detail < 2) onChoose?.(cell);
  }

  const inset = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  const { pad, margin, width, height } = extent;
  return (
    <div
      class="board"
      style={{
        '--shape': box.width / box.height,
        '--height': box.height,
        '--width': width,
        '--maze-shape': width / height,
      }}
    >
      <div class="sheet">
        <Picture scene={scene} main>
          {children}
        </Picture>
        <div
          ref={grid}
          class="cells"
          role={isLarge(maze) ? 'img' : 'grid'}
          aria-label={fill(board.name, { rows: maze.rows, cols: maze.cols })}
          aria-readonly={isLarge(maze) ? undefined : !store}
          aria-describedby={store && 'keyboard-help'}
          data-ends={store && !fixedEnds ? 'movable' : undefined}
          style={{
            inset: `${inset(pad + margin, height)} ${inset(pad, width)} ${inset(pad, height)} ${inset(pad + margin, width)}`,
          }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={(event) => event.isPrimary && act(() => gestures?.release())}
          onPointerCancel={() => act(() => gestures?.cancel())}
          {...{ onKeyDown, onFocusIn, onFocusOut, onClick }}
        >
          {!isLarge(maze) && <Cells scene={scene} focus={focus} />}
        </div>
      </div>
      <p class="carrying" role="status">
        {carried && fill(board.carrying, { end: concepts[carried] })}
      </p>
    </div>
  );
}
