import type { Position } from '../core/maze';
import { plainCell, swapped } from './cells';
import { RETURNED } from './events';
import { isIndex, rowsOf, symbolOf, widthOf, type Grid, type Rows } from './grids';
import { heldCells, isBlank, markedCells, standsOut, type Drawn, type Layer } from './layers';
import { areAdjacent, keyOf, Marking, shareOf, shareOfSteps } from './marking';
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
import { firstFrom, type Call, type Indexing, type Thing } from './things';
import { bindingsIn, callsAt, variablesIn, type Bindings, type Variable } from './variables';
import { judgeWalls, type Walls } from './walls';

/** What the reader has put right. */
export interface Corrections {
  maze?: string;
  /** Empty for a maze with no walls. */
  wall?: string;
  xFirst?: boolean;
}

/** The maze and the search at one step. */
export interface Picture {
  /** The maze's values, with no marks. */
  rows: Rows;
  layers: Layer[];
  /** The cells that the step's line indexes. They may be off the edge. */
  indexed: Position[];
  /** The cells that the open calls of a recursive search stand on, from the first. */
  calls?: { name: string; cells: Position[] };
  /** At the end of a run, the function whose variables are shown as it left them. */
  leftBy?: string;
}

function namesOf(name: string, field?: string): string[] {
  return isIndex(field) ? [`${name}[][][${field}]`, name] : [field ?? name];
}

/** A program's maze, and what each of its variables has to show on it. */
export class Drawing {
  readonly recording: ProgramRecording;
  /** The text of all its files. */
  readonly source: string;
  readonly candidates: Candidate[];
  readonly maze?: Candidate;
  readonly walls: Walls = { symbols: [], choices: [], isSure: false };
  readonly xFirst: boolean = false;
  readonly roles = new Map<string, Role>();
  readonly bindings: Bindings;
  private readonly size = { rows: 0, cols: 0 };
  /** For a maze with no rows of its own, the farthest cell that the program came to. */
  private readonly reach: Position = { row: 0, col: 0 };
  /** For the maze and each table, how far its cells are from the maze's own. */
  private readonly offsets = new Map<Thing, number>();
  private readonly markings = new Map<Thing, Map<string | undefined, Marking>>();

  constructor(recording: ProgramRecording, source: string, corrections: Corrections = {}) {
    this.recording = recording;
    this.source = source;
    const bindings = (this.bindings = bindingsIn(recording));
    this.candidates = mazeCandidates(recording, bindings);
    const [best] = this.candidates;
    const maze = (this.maze =
      this.candidates.find((other) => titleOf(other) === corrections.maze) ??
      (best?.score >= LEAST_SCORE ? best : undefined));
    if (!maze) return;

    const pairs = gatheredPairs(bindings);
    for (const { row, col } of maze.isKeyed ? pairs : [])
      this.reach = { row: Math.max(this.reach.row, row), col: Math.max(this.reach.col, col) };
    const looksXFirst = maze.isKeyed
      ? /\bx, ?y\b/.test(source) || runsAcrossFirst(maze.thing)
      : /\[[\w.]*y\]\[[\w.]*x\]/i.test(source);
    this.xFirst = corrections.xFirst ?? looksXFirst;
    const rows = this.rowsAt(maze.thing, Infinity) ?? [];
    const size = (this.size = { rows: rows.length, cols: widthOf(rows) });
    const marked = this.markedInGrids(maze, size);
    const orders =
      maze.isKeyed || corrections.xFirst !== undefined
        ? [this.xFirst]
        : [this.xFirst, !this.xFirst];
    const entered = orders.map((xFirst) => [...marked, ...(xFirst ? pairs.map(swapped) : pairs)]);
    this.walls = judgeWalls(rows, entered, source, maze.field);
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
    this.roles = rolesIn(bindings, ground);
    for (const [name, bound] of bindings) {
      const role = this.roles.get(name);
      const offset = name === maze.name ? 0 : role?.kind === 'table' ? role.offset : undefined;
      if (offset !== undefined) for (const { thing } of bound) this.offsets.set(thing, offset);
    }
  }

  isWall(rows: Rows, row: number, col: number): boolean {
    return this.walls.symbols.includes(symbolOf(rows[row][col]));
  }

  /** The value that the maze's variable has at a step, or had last, or will have first. */
  mazeAt(step: number, variables?: Variable[]): Thing | undefined {
    const bound = this.bindings.get(this.maze?.name ?? '') ?? [];
    const visible = variables?.find(({ name }) => name === this.maze?.name);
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
    const isOff = (cell?: Position): boolean =>
      !!cell && (cell.row < 0 || cell.col < 0 || cell.row >= rows || cell.col >= cols);
    return [...this.offsets.keys()].some(({ indexings }) =>
      indexings.some((at) => isOff(this.cellOf(at))),
    );
  }

  pictureAt(step: number): Picture | undefined {
    const { recording } = this;
    const searcher = recording.lines[step] === 0 ? this.lastSearcher() : undefined;
    recording.seek(step);
    const open = callsAt(recording, step);
    const variables = variablesIn([
      ...open,
      ...(searcher ? recording.stackAt(searcher.lastStep) : []),
    ]);
    const thing = this.mazeAt(step, variables);
    const rows = thing && this.rowsAt(thing, step);
    if (!rows) return undefined;

    const layers = new Map<Thing | string, Layer>();
    for (const variable of variables) {
      for (const [field, drawn] of this.draw(variable, thing, rows, step)) {
        // Equal cells are one thing, and yet each variable that holds one is a layer.
        const key =
          drawn.shape === 'spot' || field ? variable.name + (field ?? '') : variable.thing;
        const names = [...(layers.get(key)?.names ?? []), ...namesOf(variable.name, field)];
        layers.set(key, { ...drawn, ...layers.get(key), names });
      }
    }
    const indexed = recording.indexingsAt(step).flatMap((indexing) => this.cellOf(indexing) ?? []);
    return {
      rows,
      layers: [...layers.values()],
      indexed,
      calls: this.callCells(open, rows),
      leftBy: searcher?.type,
    };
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

  /** The last finished call that gathered cells in a variable of its own. */
  private lastSearcher(): Call | undefined {
    let best: { call: Call; work: number } | undefined;
    const latestMaze = this.mazeAt(Infinity)?.born ?? 0;
    for (const [name, role] of this.roles) {
      for (const { holder, thing } of role.kind === 'cell' || name === RETURNED
        ? []
        : (this.bindings.get(name) ?? [])) {
        const call = holder as Call;
        if (!call.type || !call.lastStep || call.lastStep < latestMaze) continue;
        const work = thing.changes.length + thing.indexings.filter(({ writes }) => writes).length;
        // Of the calls that shared a thing, the outermost ends last.
        const isBetter =
          !best || work > best.work || (work === best.work && call.lastStep > best.call.lastStep);
        if (work > 0 && isBetter) best = { call, work };
      }
    }
    return best?.call;
  }

  private markingOf(grid: Grid, role: 'maze' | 'table', step: number): Marking {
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

  private rowsAt(thing: Thing, step: number): Rows | undefined {
    if (this.maze?.isKeyed) return keyedRows(thing, this.reach, this.xFirst);
    const grid = { thing, field: this.maze?.field };
    const originals = this.markingOf(grid, 'maze', step).originalsAt(step);
    const rows = rowsOf(grid);
    return rows && unmarked(rows, originals);
  }

  /** The cells that were ever marked in the maze or in a table. */
  private markedInGrids(maze: Candidate, size: Pick<Ground, 'rows' | 'cols'>): Position[] {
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

  /** A variable's layers: one, or for a grid of objects one for each field that changes. */
  private draw(
    { name, thing, owner }: Variable,
    maze: Thing,
    mazeRows: Rows,
    step: number,
  ): [string | undefined, Drawn][] {
    const role = this.roles.get(name);
    if (!role || (thing === maze && this.maze?.isKeyed)) return [];
    if (role.kind === 'cells')
      return thing.kind === 'record' ? [] : [[undefined, heldCells(name, thing, role)]];
    if (role.kind === 'cell') {
      // A node's own position and parent say nothing that the node does not.
      const cell = !(owner && plainCell(owner)) && role.read(thing);
      return cell ? [[undefined, { shape: 'spot', cells: [cell] }]] : [];
    }
    return role.fields.flatMap((field) => {
      const grid = { thing, field };
      const isMaze = thing === maze && field === this.maze?.field;
      const marking = this.markingOf(grid, isMaze ? 'maze' : 'table', step);
      const rows = rowsOf(grid);
      if (!rows || (marking.marks.length === 0 && (isMaze || field))) return [];
      // Another maze is no table of this one.
      if (
        !isMaze &&
        this.bindings
          .get(this.maze?.name ?? '')
          ?.some((other) => other.thing === thing && thing !== maze)
      )
        return [];
      const originals = marking.originalsAt(step);
      const differs: ReturnType<typeof standsOut> = (value, cell) =>
        originals.has(keyOf(cell)) &&
        originals.get(keyOf(cell)) !== value &&
        (isMaze || !isBlank(value));
      const isPrinted =
        marking.marks.length === 0 && thing.indexings.length === 0 && thing.born > maze.born + 20;
      if (marking.marks.length === 0 && !isPrinted) return [];
      return [
        [field, markedCells(rows, role.offset, isPrinted ? standsOut(rows, mazeRows) : differs)],
      ];
    });
  }

  /** If the open calls of one function each have a cell, next to its caller's, then those cells. */
  private callCells(open: Call[], rows: Rows): Picture['calls'] {
    const name = open.find((call) => call.type && call.caller?.type === call.type)?.type;
    const calls = open.filter(({ type }) => type === name).reverse();
    for (const place of name ? calls[0].items.keys() : []) {
      const cells = calls.flatMap(({ items }) => {
        const [row, col] = [items[place], items[place + 1]];
        const cell =
          typeof row === 'number' && typeof col === 'number' ? { row, col } : plainCell(row);
        return cell
          ? this.xFirst && !/^(y|r|row|i)$/.test(String(calls[0].keys[place]))
            ? swapped(cell)
            : cell
          : [];
      });
      const isInside = cells.slice(0, -1).every(({ row, col }) => rows[row]?.[col] !== undefined);
      if (cells.length === calls.length && isInside && shareOfSteps(cells, areAdjacent) === 1)
        return { name: name as string, cells };
    }
    return undefined;
  }
}
