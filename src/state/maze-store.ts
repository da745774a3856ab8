import { pack, unpack } from '../core/formats/packed';
import type { Maze } from '../core/maze';
import type { Slot, Versions } from './slots';
import { attempt } from './storage';

/** The history is cut at this many steps, or sooner if its mazes hold this many cells. */
const UNDO_STEPS = 200;
const UNDO_CELLS = 60_000_000;

/** The largest maze that a lesson's figure takes. */
export const LESSON_MAX_SIDE = 50;

/** The whole history is written at each edit, so each maze is packed only once. */
const packedForms = new WeakMap<Maze, string>();

/** A maze that is being edited, with its history. A whole drag is one step of that history. */
export class MazeStore {
  readonly example: Maze;
  /** What figures show: the settled maze, or the draft in the middle of a drag. */
  maze: Maze;
  /** Whether the reader made the settled maze on this page, and it was not merely loaded. */
  isNew = false;
  readonly maxSide: number;
  private settled: Maze;
  private readonly past: Maze[];
  private future: Maze[];
  private readonly origins = new WeakMap<Maze, Maze>();
  private readonly listeners = new Set<() => void>();
  private readonly slot?: Slot;

  constructor(example: Maze, maxSide: number = LESSON_MAX_SIDE, slot?: Slot) {
    this.example = example;
    this.maxSide = maxSide;
    this.slot = slot;
    const { current, earlier = [], later = [] } = slot?.read() ?? {};
    this.maze = this.settled = this.unpacked(current);
    this.past = earlier.map((text) => this.unpacked(text));
    this.future = later.map((text) => this.unpacked(text));
    slot?.watch(() => this.follow(slot.read()));
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get isDraft(): boolean {
    return this.maze !== this.settled;
  }

  get isAtRisk(): boolean {
    return this.slot?.isAtRisk() ?? false;
  }

  /** The maze that was last put in whole, of which the present one is an edit. */
  get origin(): Maze {
    return this.origins.get(this.settled) ?? this.settled;
  }

  /** Shows a maze without making it part of the history. */
  draft(maze: Maze): void {
    if (maze !== this.maze) this.show(maze);
  }

  dropDraft(): void {
    this.draft(this.settled);
  }

  /** Settles on an edit of the present maze. */
  commit(maze: Maze = this.maze): void {
    if (maze.equals(this.settled)) return this.dropDraft();
    this.origins.set(maze, this.origin);
    this.remember();
    this.settle(maze);
  }

  /** Settles on another maze altogether. */
  replace(maze: Maze): void {
    this.commit(maze);
    this.origins.delete(this.settled);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A change made elsewhere, as in another tab, arrives as a step that can be undone. */
  private follow({ current, earlier }: Versions): void {
    const maze = this.unpacked(current);
    if (maze.equals(this.settled)) {
      // A maze that this tab could not store stays, and the other tab's becomes the step before it.
      if (this.isAtRisk) this.past.push(...earlier.slice(-1).map((text) => this.unpacked(text)));
      return this.show(this.maze);
    }
    this.remember();
    this.isNew = false;
    this.show((this.settled = maze));
  }

  private remember(): void {
    this.past.push(this.settled);
    const cells = (): number => this.past.reduce((sum, { capacity }) => sum + capacity, 0);
    while (this.past.length > UNDO_STEPS || cells() > UNDO_CELLS) this.past.shift();
    this.future = [];
  }

  private travel(from: Maze[], to: Maze[]): void {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.settled);
    this.settle(maze);
  }

  private settle(maze: Maze): void {
    this.settled = maze;
    this.isNew = true;
    this.slot?.write({
      current: this.packed(maze) || undefined,
      earlier: this.past.map((maze) => this.packed(maze)),
      later: this.future.map((maze) => this.packed(maze)),
    });
    this.show(maze);
  }

  private show(maze: Maze): void {
    this.maze = maze;
    for (const listener of this.listeners) listener();
  }

  private packed(maze: Maze): string {
    if (maze.equals(this.example)) return '';
    if (!packedForms.has(maze)) packedForms.set(maze, pack(maze));
    return packedForms.get(maze) as string;
  }

  private unpacked(text: string = ''): Maze {
    return (text && attempt(() => unpack(text, this.maxSide))) || this.example;
  }
}
