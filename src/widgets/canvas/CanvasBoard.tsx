import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { endAt } from '../../core/edits';
import type { Cell, Position } from '../../core/maze';
import { fill } from '../../core/template';
import { paint, pathThrough, SMALLEST_END } from '../../drawing/canvas';
import { rasterOf } from '../../drawing/raster';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { Gestures } from '../board/gestures';
import { clamped, editFor, positionAfter } from '../board/keys';
import { isDeliberate } from '../board/touch';
import { IconButton } from '../controls/IconButton';
import { useShown } from '../island/figure';
import { useLanguage } from '../island/language';
import type { LargeBoardProps } from '../run/large-mazes';
import { usePalette } from './use-palette';
import { useZoom } from './use-zoom';

/** Below this size in pixels, a tap could not be aimed at a cell. */
const SMALLEST_TAPPED = 5;
/** How far, in cells, a dragged end may jump to find an open cell. */
const SNAP = 2;

/** A maze too large for SVG, with pan and zoom. */
export function CanvasBoard({ scene, marks, raster: given, store }: LargeBoardProps): JSX.Element {
  const { board, concepts, playground } = useLanguage(PLAYGROUND_WORDS);
  const words = playground.canvas;
  const { maze, countFrom = 0 } = scene;
  const helpId = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  useShown({ picture: canvas });
  const palette = usePalette();
  const gestures = useMemo(() => store && new Gestures(store), [store]);
  const dragging = useRef(false);
  const { view, zoomed, scaleBy, fit, reveal } = useZoom(canvas, maze, () => dragging.current);
  const [keyed, setKeyed] = useState<Position>();
  const at = keyed && clamped(maze, keyed);
  const cursor = at && maze.cellAt(at.row, at.col);

  const raster = useMemo(
    () => given ?? rasterOf(marks ? scene : { maze, lines: {} }, palette, marks),
    [given ?? (marks ? scene : maze), palette],
  );
  // A bitmap holds its memory until it is closed.
  useLayoutEffect(() => () => void (given || raster.bitmap.close()), [raster]);
  const cells = raster.hasLine ? undefined : (scene.lines.route ?? scene.lines.trail);
  const line = useMemo(() => pathThrough(maze, cells ?? []), [scene]);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    element.width = view.width * devicePixelRatio;
    element.height = view.height * devicePixelRatio;
    const context = element.getContext('2d') as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, { scene, raster, line, cursor }, view, palette);
  }, [maze, raster, line, scene.current, cursor, ...Object.values(view)]);

  // Only a walker is followed; a search would drag the view all over the maze.
  useLayoutEffect(() => {
    if (!store && scene.current !== undefined) reveal(maze.positionOf(scene.current));
  }, [scene.current]);

  function pointAt(event: MouseEvent | Touch): Position {
    const { left, top } = (canvas.current as HTMLElement).getBoundingClientRect();
    return {
      row: (event.clientY - top - view.y) / view.size - 0.5,
      col: (event.clientX - left - view.x) / view.size - 0.5,
    };
  }

  /** Of some cells, the nearest to a point, if it is within reach. */
  function nearest(choices: Cell[], point: Position, reach: number): Cell | undefined {
    const distance = (cell: Cell): number => {
      const { row, col } = maze.positionOf(cell);
      return Math.hypot(row - point.row, col - point.col);
    };
    return choices
      .filter((cell) => distance(cell) <= reach)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  function cellsAround({ row, col }: Position, reach: number): Cell[] {
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    return offsets
      .flatMap((down) =>
        offsets.map((across) => ({ row: Math.round(row) + down, col: Math.round(col) + across })),
      )
      .filter((position) => maze.contains(position))
      .map((position) => maze.cellAt(position.row, position.col));
  }

  function onPointerDown(event: PointerEvent): void {
    const end = nearest(
      [maze.entrance, maze.exit],
      pointAt(event),
      Math.max(0.6, (0.7 * SMALLEST_END) / view.size),
    );
    dragging.current = !!gestures && end !== undefined && isDeliberate(event);
    if (!dragging.current) return;
    canvas.current?.setPointerCapture(event.pointerId);
    gestures?.press(end as Cell);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!dragging.current) return;
    const point = pointAt(event);
    const open = cellsAround(point, SNAP).filter((cell) => maze.isOpen(cell));
    gestures?.drag(nearest(open, point, SNAP));
  }

  function onPointerUp(): void {
    if (!dragging.current) return;
    gestures?.release();
    // The click that follows the release must not toggle the cell under it.
    setTimeout(() => (dragging.current = false));
  }

  function onClick(event: MouseEvent): void {
    const [cell] = cellsAround(pointAt(event), 0);
    if (dragging.current || cell === undefined || !gestures) return;
    if (view.size >= SMALLEST_TAPPED) gestures.activate(cell);
    else scaleBy(4, maze.positionOf(cell));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = at ?? maze.positionOf(maze.entrance);
    const zooms: Record<string, () => void> = {
      '+': () => scaleBy(2, from),
      '=': () => scaleBy(2, from),
      '-': () => scaleBy(0.5, from),
      '0': fit,
    };
    const to = store && positionAfter(event.key, maze, from);
    const action = event.ctrlKey || event.metaKey ? undefined : zooms[event.key];
    const edit = gestures && editFor(event, maze.cellAt(from.row, from.col), gestures);
    if (event.altKey || !(to || action || edit)) return;
    event.preventDefault();
    (action ?? edit)?.();
    if (!to) return;
    setKeyed(to);
    reveal(to);
    gestures?.moveTo(maze.cellAt(to.row, to.col));
  }

  return (
    <div class="board canvas-board">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={fill(board.name, { rows: maze.rows, cols: maze.cols })}
        aria-describedby={helpId}
        data-zoomed={zoomed}
        data-scheme={palette.scheme}
        {...{ onPointerDown, onPointerMove, onPointerUp, onClick, onKeyDown }}
        onPointerCancel={() => {
          dragging.current = false;
          gestures?.cancel();
        }}
        onTouchMove={(event) => dragging.current && event.preventDefault()}
        onBlur={() => gestures?.putDown()}
      />
      <div class="zoom">
        <IconButton icon="zoom-in" label={words.zoomIn} enabled onPress={() => scaleBy(2, at)} />
        <IconButton
          icon="zoom-out"
          label={words.zoomOut}
          enabled={zoomed}
          onPress={() => scaleBy(0.5)}
        />
        <IconButton icon="fit" label={words.fit} enabled={zoomed} onPress={fit} />
        <p id={helpId} role="status">
          {at && cursor !== undefined
            ? `${fill(board.cell, { row: at.row + countFrom, col: at.col + countFrom })}: ${concepts[endAt(maze, cursor) ?? (maze.isOpen(cursor) ? 'open' : 'wall')]}`
            : store && words.help}
        </p>
      </div>
    </div>
  );
}
