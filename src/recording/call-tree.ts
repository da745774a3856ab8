import type { Cell } from '../core/maze';

interface Call {
  cell: Cell;
  depth: number;
  column: number;
  parent?: Call;
  hasChild?: boolean;
  failed?: boolean;
}

/** Calls this far from the latest, in depth or in columns, are out of sight however the tree is scrolled. */
const REACH = 24;

/** Every call of a recursive search. Each is placed as it is made, so the tree grows and never shifts. */
export class CallTree {
  readonly calls: Call[] = [];
  /** The call that is running. */
  top?: Call;
  private columns = 0;

  /** A first child stands under its parent, and a later one starts a new column. */
  enter(cell: Cell): void {
    const parent = this.top;
    const column = parent && !parent.hasChild ? parent.column : this.columns++;
    if (parent) parent.hasChild = true;
    this.top = { cell, parent, column, depth: parent ? parent.depth + 1 : 0 };
    this.calls.push(this.top);
  }

  fail(): void {
    if (this.top) this.top.failed = true;
    this.top = this.top?.parent;
  }

  near(): Call[] {
    const { depth = 0, column = 0 } = this.top ?? {};
    return this.calls.filter(
      (call) => Math.abs(call.depth - depth) <= REACH && Math.abs(call.column - column) <= REACH,
    );
  }
}
