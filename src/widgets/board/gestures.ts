import { endAt, withCells, withEnd } from '../../core/edits';
import type { Cell, End, Maze } from '../../core/maze';
import type { MazeStore } from '../../state/maze-store';

/** The cells on a straight line, since a quick pointer skips cells between two events. */
function cellsBetween(maze: Maze, from: Cell, to: Cell): Cell[] {
  const a = maze.positionOf(from);
  const b = maze.positionOf(to);
  const steps = Math.max(Math.abs(b.row - a.row), Math.abs(b.col - a.col), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) =>
    maze.cellAt(along(a.row, b.row, step), along(a.col, b.col, step)),
  );
}

/** Turns presses, drags and keys on cells into edits. It knows nothing of the DOM. */
export class Gestures {
  /** The end that has been picked up by a tap or a key, and is waiting to be put down. */
  carried?: End;
  private stroke?: { last?: Cell; end?: End; opens: boolean; moved: boolean };
  private tapped?: Cell;
  private readonly store: MazeStore;
  private readonly fixedEnds: boolean;

  constructor(store: MazeStore, fixedEnds: boolean = false) {
    this.store = store;
    this.fixedEnds = fixedEnds;
  }

  /** A press changes nothing yet: under a finger it may be the start of a scroll. */
  press(cell: Cell): void {
    const opens = !this.store.maze.isOpen(cell);
    this.stroke = { last: cell, end: this.movableEndAt(cell), opens, moved: false };
  }

  /** The pointer is now over this cell, or outside the grid. */
  drag(cell: Cell | undefined): void {
    const { stroke, store } = this;
    if (!stroke || cell === stroke.last) return;
    const from = stroke.last ?? cell;
    stroke.last = cell;
    stroke.moved = true;
    this.carried = undefined;
    if (stroke.end) {
      if (cell !== undefined) store.draft(withEnd(store.maze, stroke.end, cell));
    } else if (from !== undefined) {
      const cells = cellsBetween(store.maze, from, cell ?? from);
      store.draft(withCells(store.maze, cells, stroke.opens));
    }
  }

  /** Ends a drag. A press that never moved waits for `click`, which only a true tap brings. */
  release(): void {
    const { stroke } = this;
    this.stroke = undefined;
    this.tapped = stroke?.moved ? undefined : stroke?.last;
    if (stroke?.moved) this.store.commit();
  }

  click(): void {
    const { tapped } = this;
    this.tapped = undefined;
    if (tapped !== undefined) this.activate(tapped);
  }

  cancel(): void {
    this.stroke = this.carried = undefined;
    this.store.dropDraft();
  }

  /** A tap, or Space: puts down what is carried, picks up an end, or toggles a wall. */
  activate(cell: Cell): void {
    const { store, carried } = this;
    // An end cannot be put down in a wall, so it stays in hand.
    if (carried) return store.maze.isOpen(cell) ? this.place(carried, cell) : undefined;
    this.carried = this.movableEndAt(cell);
    store.commit(withCells(store.maze, [cell], !store.maze.isOpen(cell)));
  }

  /** The keyboard has moved to this cell, and a carried end comes along. */
  moveTo(cell: Cell): void {
    if (this.carried) this.store.draft(withEnd(this.store.maze, this.carried, cell));
  }

  place(end: End, cell: Cell): void {
    this.carried = undefined;
    if (!this.fixedEnds) this.store.commit(withEnd(this.store.maze, end, cell));
  }

  /** Leaves a carried end where it now is. */
  putDown(): void {
    if (this.carried) this.place(this.carried, this.store.maze[this.carried]);
  }

  private movableEndAt(cell: Cell): End | undefined {
    return this.fixedEnds ? undefined : endAt(this.store.maze, cell);
  }
}
