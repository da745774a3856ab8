/** Tells the lines that fill a grid from those that mark it. Only marks are drawn as a search's. */
import type { Position } from '../core/maze';
import { AMBIGUOUS, isAmong, SURE_WALLS } from '../core/reading/conventions';
import { rowsOf, symbolOf, WALL_NAMES, widthOf, writesTo, type Grid, type Write } from './grids';
import type { ProgramRecording } from './recording';
import { firstFrom, isUnset, type Value } from './things';

export const keyOf = ({ row, col }: Position): number => row * 65_536 + col;

export function areAdjacent(a: Position, b: Position): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) === 1;
}

export function shareOf<Item>(items: Item[], test: (item: Item, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** The share of a list's steps from one item to the next that pass a test. */
export function shareOfSteps<Item>(items: Item[], test: (from: Item, to: Item) => unknown): number {
  return shareOf(items.slice(1), (item, index) => test(items[index], item));
}

/** The line that made a write. */
function lineOf(recording: ProgramRecording, { step }: Write): string {
  return `${recording.calls[step - 1]?.file}:${recording.lines[step - 1]}`;
}

export class Marking {
  private readonly recording: ProgramRecording;
  private readonly grid: Grid;
  private readonly lines = new Set<string>();
  /** Every mark of the whole run. */
  readonly marks: Write[];

  /** The recording must be at its end. Anything written in a `table` but a blank start is a mark. */
  constructor(recording: ProgramRecording, grid: Grid, role: 'maze' | 'table') {
    this.recording = recording;
    this.grid = grid;
    // To set a cell's `wall` is to build the maze, whenever it is done.
    const all = WALL_NAMES.test(grid.field ?? '') ? [] : writesTo(grid);
    // So is it to give a cell its first value, or to put a letter in an empty string.
    const isFirst = ({ old, item }: Write): boolean =>
      isUnset(old) || (old === 0 && typeof item === 'string');
    const writes = role === 'maze' ? all.filter((write) => !isFirst(write)) : all;
    const byLine = new Map<string, Write[]>();
    for (const write of writes) {
      const line = lineOf(recording, write);
      if (!byLine.get(line)?.push(write)) byLine.set(line, [write]);
    }
    const unswept = [...byLine].filter(([, made]) => !this.isSweep(made, role));
    for (const [line] of role === 'maze' ? this.marksInMaze(unswept, writes) : unswept)
      this.lines.add(line);
    this.marks = writes.filter((write) => this.lines.has(lineOf(recording, write)));
    // A sweep that begins after the last mark works on the search's result, and makes no new maze.
    const lastMark = this.marks.at(-1)?.step ?? Infinity;
    for (const [line, [first]] of role === 'maze' ? byLine : [])
      if (first.step > lastMark) this.lines.add(line);
  }

  /** What each cell that has been marked by a step held before that, by its key. */
  originalsAt(step: number): Map<number, Value | undefined> {
    const originals = new Map<number, Value | undefined>();
    for (const write of this.lines.size > 0 ? writesTo(this.grid, step) : []) {
      const key = keyOf(write);
      if (!this.lines.has(lineOf(this.recording, write))) originals.delete(key);
      else if (!originals.has(key)) originals.set(key, write.old);
    }
    return originals;
  }

  /** Whether a line goes over the grid in reading order, looking at no neighbour. */
  private isSweep(writes: Write[], role: 'maze' | 'table'): boolean {
    const { indexings, items } = this.grid.thing;
    if (writes.length < 4 || items.length < 2) return false;
    // A cell that is told its own row or column is only being set up.
    const isOwnPlace =
      writes.every(({ item, row }) => item === row) ||
      writes.every(({ item, col }) => item === col);
    if (role === 'table' && !isOwnPlace && writes.some(({ item }) => item !== writes[0].item))
      return false;
    const during = (pass: Write[]): Position[] =>
      indexings.slice(
        firstFrom(indexings, pass[0].step - 1),
        firstFrom(indexings, pass[pass.length - 1].step),
      );
    const onward = (a: Position, b: Position): boolean => keyOf(b) >= keyOf(a);
    // Several mazes may be read one after another, so the order may start again now and then.
    const isOnward = (cells: Position[]): boolean =>
      cells.length < 2 ||
      (shareOfSteps(cells, (a, b) => onward(a, b) || b.row === 0) === 1 &&
        shareOfSteps(cells, onward) > 0.85);
    if (!isOnward(writes) || shareOfSteps(writes, areAdjacent) === 1) return false;
    const starts = [...writes.keys()].filter(
      (nth) => nth === 0 || !onward(writes[nth - 1], writes[nth]),
    );
    const passes = starts.map((start, nth) => writes.slice(start, starts[nth + 1]));
    // Where a maze is read over another, only the cells that differ are seen, and two passes may look like one.
    return (
      (role === 'maze' && passes.length > 1) ||
      shareOf(passes, (pass) => isOnward(during(pass))) >= 0.75
    );
  }

  private marksInMaze(lines: [string, Write[]][], writes: Write[]): [string, Write[]][] {
    const reads = this.grid.thing.indexings.filter(({ writes }) => !writes);
    const firstRead = new Map(reads.toReversed().map((read) => [keyOf(read), read.step]));
    const wasRead = (write: Write): boolean =>
      (firstRead.get(keyOf(write)) ?? Infinity) < write.step;
    const carving = this.carvingLines(lines, writes, wasRead);
    const others = lines.filter((line) => !carving.includes(line));

    // A search looks at a cell before it marks it. What is written on any other cell is the maze.
    const looking = others.filter(([, made]) => shareOf(made, wasRead) >= 0.5);
    const markValues = new Set(looking.map(([, [{ item }]]) => item));
    const isIndexed = ({ step }: Write): boolean => this.recording.indexingsAt(step - 1).length > 0;
    const marksTheStart = (made: Write[]): boolean =>
      made.length <= 2 &&
      isIndexed(made[0]) &&
      markValues.has(made[0].item) &&
      made[0].old !== made[0].item;
    const drawsARoute = (made: Write[]): boolean =>
      made.length > 1 &&
      !isAmong([...SURE_WALLS, ...AMBIGUOUS], symbolOf(made[0].item)) &&
      shareOfSteps(made, areAdjacent) > 0.7;
    return others.filter(
      (line) => looking.includes(line) || marksTheStart(line[1]) || drawsARoute(line[1]),
    );
  }

  /** A generator starts with all wall, and opens passages before anything is marked. */
  private carvingLines(
    lines: [string, Write[]][],
    writes: Write[],
    wasRead: (write: Write) => boolean,
  ): [string, Write[]][] {
    const [first] = writes;
    if (!first) return [];
    const rows = rowsOf(this.grid) ?? [];
    const initial = new Map(writes.toReversed().map((write) => [keyOf(write), write.old]));
    const isSolid = rows.every((cells, row) =>
      cells.every((cell, col) => (initial.get(keyOf({ row, col })) ?? cell) === first.old),
    );
    if (!isSolid || rows.length * widthOf(rows) < 9) return [];
    const other = writes.find(({ item }) => item !== first.item)?.step ?? Infinity;
    const opening = lines.filter(([, made]) => made[0].item === first.item && made[0].step < other);
    const isWall = isAmong([...SURE_WALLS, '1', 'true'], symbolOf(first.old));
    // The wall between two rooms is opened with no look at it.
    return isWall || opening.some(([, made]) => made.length > 2 && shareOf(made, wasRead) < 0.5)
      ? opening
      : [];
  }
}
