import type { Position } from '../core/maze';
import { swapped } from './cells';
import { rowsOf, roomIn, symbolOf, widthOf, type Grid, type Rows } from './grids';
import { Holdings } from './holdings';
import { keyOf, Marking, shareOf } from './marking';
import {
  keyedRows,
  LEAST_SCORE,
  mazeCandidates,
  runsAcrossFirst,
  titleOf,
  unmarked,
  type Candidate,
} from './maze-finder';
import type { ProgramRecording } from './recording';
import { gatheredPairs, rolesIn, tableRole, type Ground, type Role } from './roles';
import { firstFrom, type Indexing, type Thing } from './things';
import { usedPartOf } from './used-part';
import { bindingsIn, type Bindings, type Variable } from './variables';
import { judgeWalls, type Walls } from './walls';

/** What the reader has put right. */
export interface Corrections {
  maze?: string;
  /** Empty for a maze with no walls. */
  wall?: string;
  xFirst?: boolean;
}

/** A program's maze, and what each of its variables is to it, judged from the whole run. */
export class ProgramMaze {
  readonly recording: ProgramRecording;
  /** The text of all its files. */
  readonly source: string;
  readonly candidates: Candidate[];
  readonly maze?: Candidate;
  readonly walls: Walls = { symbols: [], choices: [], isSure: false };
  readonly xFirst: boolean = false;
  readonly roles = new Map<string, Role>();
  readonly bindings: Bindings;
  protected readonly holdings: Holdings;
  private readonly size: Pick<Ground, 'rows' | 'cols' | 'room'> = { rows: 0, cols: 0 };
  /** For a maze with no rows of its own, the farthest cell that the program came to. */
  private readonly reach: Position = { row: 0, col: 0 };
  /** For the maze and each table, how far its cells are from the maze's own. */
  private readonly offsets = new Map<Thing, number>();
  private readonly markings = new Map<Thing, Map<string | undefined, Marking>>();

  constructor(recording: ProgramRecording, source: string, corrections: Corrections = {}) {
    this.recording = recording;
    this.source = source;
    const bindings = (this.bindings = bindingsIn(recording));
    const holdings = (this.holdings = new Holdings(recording, bindings));
    for (const thing of new Set([...bindings.values()].flat().map(({ thing }) => thing)))
      if (thing.capacity !== undefined) thing.used ??= usedPartOf(recording, thing);
    this.candidates = mazeCandidates(recording, bindings);
    const [best] = this.candidates;
    const maze = (this.maze =
      this.candidates.find((other) => titleOf(other) === corrections.maze) ??
      (best?.score >= LEAST_SCORE ? best : undefined));
    if (!maze) return;

    const pairs = gatheredPairs(bindings, holdings);
    for (const { row, col } of maze.isKeyed ? pairs : [])
      this.reach = { row: Math.max(this.reach.row, row), col: Math.max(this.reach.col, col) };
    const looksXFirst = maze.isKeyed
      ? /\bx, ?y\b/.test(source) || runsAcrossFirst(maze.thing)
      : /\[[\w.]*y\]\[[\w.]*x\]/i.test(source);
    this.xFirst = corrections.xFirst ?? looksXFirst;
    const rows = this.rowsAt(maze.thing, Infinity) ?? [];
    const size = (this.size = { rows: rows.length, cols: widthOf(rows), room: roomIn(maze.thing) });
    const marked = this.markedInGrids(maze, size);
    const orders =
      maze.isKeyed || corrections.xFirst !== undefined
        ? [this.xFirst]
        : [this.xFirst, !this.xFirst];
    const entered = orders.map((xFirst) => [...marked, ...(xFirst ? pairs.map(swapped) : pairs)]);
    const { top = 0, left = 0 } = maze.thing.used ?? {};
    this.walls = judgeWalls(
      rows.slice(top).map((cells) => cells.slice(left)),
      entered.map((cells) => cells.map(({ row, col }) => ({ row: row - top, col: col - left }))),
      source,
      maze.field,
    );
    if (corrections.wall !== undefined)
      this.walls = {
        ...this.walls,
        symbols: corrections.wall ? [corrections.wall] : [],
        isSure: true,
      };

    const isOpen = ({ row, col }: Position): boolean =>
      rows[row]?.[col] !== undefined && !this.isWall(rows, row, col);
    const indexed = new Set(maze.thing.indexings.map(keyOf));
    // The other order has to fit clearly better.
    const fit = entered.map(
      (cells) => shareOf(cells, isOpen) + shareOf(cells, (cell) => indexed.has(keyOf(cell))),
    );
    if (fit[1] > fit[0] + 0.1) this.xFirst = !this.xFirst;
    const ground: Ground = {
      ...size,
      isOpen,
      indexed,
      xFirst: this.xFirst,
      isOrderGiven: orders.length === 1,
      shift: [1, -1].find((ring) => this.hasCopy(size.rows - 2 * ring, size.cols - 2 * ring)) ?? 0,
    };
    this.roles = rolesIn(bindings, ground, holdings);
    for (const [name, bound] of bindings) {
      const role = this.roles.get(name);
      const offset = name === maze.name ? 0 : role?.kind === 'table' ? role.offset : undefined;
      if (offset !== undefined) for (const { thing } of bound) this.offsets.set(thing, offset);
    }
  }

  /** The number of the first row and column in use. Many programs leave out row 0 and column 0. */
  get first(): number {
    const { top = 0, left = 0 } = this.maze?.thing.used ?? {};
    return Math.min(top, left);
  }

  isWall(rows: Rows, row: number, col: number): boolean {
    const { top = 0, left = 0 } = this.maze?.thing.used ?? {};
    return row < top || col < left || this.walls.symbols.includes(symbolOf(rows[row][col]));
  }

  /** The value that the maze's variable has at a step, or had last, or will have first. */
  mazeAt(step: number, variables?: Variable[]): Thing | undefined {
    const bound = (this.bindings.get(this.maze?.name ?? '') ?? []).filter(
      ({ thing }) => thing.kind !== 'record',
    );
    const visible = variables?.find(
      ({ name, thing }) => name === this.maze?.name && thing.kind !== 'record',
    );
    const thing = visible?.thing ?? bound[Math.max(firstFrom(bound, step + 1) - 1, 0)]?.thing;
    return thing && thing.born <= step ? thing : undefined;
  }

  /** The cell of the maze that was indexed, if it was in the maze or in a table. */
  cellOf({ thing, row, col }: Indexing): Position | undefined {
    const offset = this.offsets.get(thing);
    if (offset === undefined) return undefined;
    const cell = { row: row - offset, col: col - offset };
    return thing.kind === 'map' && this.xFirst ? swapped(cell) : cell;
  }

  /** Whether the program ever indexes a cell that is off the edge. */
  leavesTheGrid(): boolean {
    const { rows, cols } = this.size;
    const { first } = this;
    const isOff = (cell?: Position): boolean =>
      !!cell && (cell.row < first || cell.col < first || cell.row >= rows || cell.col >= cols);
    return [...this.offsets.keys()].some(({ indexings }) =>
      indexings.some((at) => isOff(this.cellOf(at))),
    );
  }

  private hasCopy(height: number, width: number): boolean {
    return this.candidates.some((candidate) => {
      const rows = rowsOf(candidate);
      // A maze that the program searched earlier is another maze, and no copy.
      return (
        candidate.name !== this.maze?.name && rows?.length === height && widthOf(rows) === width
      );
    });
  }

  protected markingOf(grid: Grid, role: 'maze' | 'table', step: number): Marking {
    const byField = this.markings.get(grid.thing) ?? new Map<string | undefined, Marking>();
    this.markings.set(grid.thing, byField);
    if (!byField.has(grid.field)) {
      // A grid that is never written on needs no look at the end of the run.
      const isWritten =
        grid.field ||
        grid.thing.changes.length > 0 ||
        grid.thing.items.some((row) => (row as Thing).changes?.length);
      if (isWritten) this.recording.seek(Infinity);
      byField.set(grid.field, new Marking(this.recording, grid, role));
      this.recording.seek(step);
    }
    return byField.get(grid.field) as Marking;
  }

  protected rowsAt(thing: Thing, step: number): Rows | undefined {
    if (this.maze?.isKeyed) return keyedRows(thing, this.reach, this.xFirst);
    const grid = { thing, field: this.maze?.field };
    const originals = this.markingOf(grid, 'maze', step).originalsAt(step);
    const rows = rowsOf(grid);
    return rows && unmarked(rows, originals);
  }

  /** The cells that were ever marked in the maze or in a table. */
  private markedInGrids(maze: Candidate, size: ProgramMaze['size']): Position[] {
    const marked: Position[] = maze.isKeyed
      ? []
      : [...this.markingOf(maze, 'maze', Infinity).marks];
    for (const bound of this.bindings.values()) {
      const { thing } = bound[bound.length - 1];
      const role = thing !== maze.thing && tableRole([thing], size);
      if (!role || role.kind !== 'table' || role.fields[0]) continue;
      for (const { row, col } of new Marking(this.recording, { thing }, 'table').marks)
        marked.push({ row: row - role.offset, col: col - role.offset });
    }
    return [...new Map(marked.map((cell) => [keyOf(cell), cell])).values()];
  }
}
