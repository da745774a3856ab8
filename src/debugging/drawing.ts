import type { Position } from '../core/maze';
import { plainCell, swapped } from './cells';
import { RETURNED } from './events';
import { isIndex, rowsOf, type Rows } from './grids';
import { heldCells, isBlank, markedCells, standsOut, type Drawn, type Layer } from './layers';
import { areAdjacent, keyOf, shareOfSteps } from './marking';
import { ProgramMaze } from './program-maze';
import { isKind, type Call, type Thing } from './things';
import { callsAt, variablesIn, type Variable } from './variables';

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

const PART_NAMES = /^_?(data|base|elem(ent)?s?|items?|arr(ay)?|a|top|front|head|first)$/i;

function namesOf(name: string, field?: string): string[] {
  return isIndex(field) ? [`${name}[][][${field}]`, name] : [field ?? name];
}

/** The picture of a program's search at any step. */
export class Drawing extends ProgramMaze {
  pictureAt(step: number): Picture | undefined {
    const { recording } = this;
    const searcher = recording.lines[step] === 0 ? this.lastSearcher() : undefined;
    recording.seek(step);
    const open = callsAt(recording, step);
    const calls = [...open, ...(searcher ? recording.stackAt(searcher.lastStep) : [])];
    const variables = variablesIn(calls);
    const thing = this.mazeAt(step, variables);
    const rows = thing && this.rowsAt(thing, step);
    if (!rows) return undefined;

    const layers = new Map<Thing | string, Layer>();
    for (const variable of variables) {
      const role = this.roles.get(variable.name);
      const held = role?.kind === 'cells' && this.holdings.heldBy(variable, variables, calls, step);
      const titles = this.titlesOf(variable, variables);
      const drawings: [string | undefined, Drawn][] = held
        ? variable.thing === thing
          ? []
          : [[undefined, heldCells(titles.join(), variable.thing, role, held)]]
        : this.draw(variable, thing, rows, step);
      for (const [field, drawn] of drawings) {
        // Equal cells are one thing, and yet each variable that holds one is a layer.
        const key =
          drawn.shape === 'spot' || field ? variable.name + (field ?? '') : variable.thing;
        const names = [
          ...(layers.get(key)?.names ?? []),
          ...(held ? titles : namesOf(variable.name, field)),
        ];
        layers.set(key, { ...drawn, ...layers.get(key), names: [...new Set(names)] });
      }
    }
    const indexed = recording.indexingsAt(step).flatMap((indexing) => this.cellOf(indexing) ?? []);
    return {
      rows,
      layers: [...layers.values()],
      indexed,
      calls: this.callCells(open, rows),
      leftBy: open.includes(searcher as Call) ? undefined : searcher?.type,
    };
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

  /** A stack that is the field `data` of a struct goes by the struct's name first. */
  private titlesOf({ name, owner }: Variable, variables: Variable[]): string[] {
    const whole =
      PART_NAMES.test(name) &&
      variables.find((other) => other.thing === owner && !/^(this|self)$/.test(other.name));
    const partner = this.holdings.partnerOf(name);
    return [...(whole ? [whole.name] : []), name, ...(partner ? [partner] : [])];
  }

  /** The layers of a table or a cell: one, or for a grid of objects one for each field that changes. */
  private draw(
    { name, thing, owner }: Variable,
    maze: Thing,
    mazeRows: Rows,
    step: number,
  ): [string | undefined, Drawn][] {
    const role = this.roles.get(name);
    if (!role || role.kind === 'cells' || (thing === maze && this.maze?.isKeyed)) return [];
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
        // A pair in C is written in place, and so is still the same thing.
        (originals.get(keyOf(cell)) !== value ||
          (isKind(value, 'list', 'record') && !!plainCell(value))) &&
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
