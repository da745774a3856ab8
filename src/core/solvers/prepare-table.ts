import { mazeToRows } from '../formats/rows';
import type { Maze } from '../maze';
import type { Trace } from '../tracing/trace';

/** A table of -1 (keep out) and 0 (not reached), with a ring of -1. */
export function prepareTable(maze: Maze, trace: Trace): number[][] {
  const table = mazeToRows(maze);
  for (const row of table) {
    row.unshift(-1); // one more cell at the start
    row.push(-1); // and one at the end
  }
  table.unshift(new Array(maze.cols + 2).fill(-1));
  table.push(new Array(maze.cols + 2).fill(-1));
  trace.addRing();

  for (const row of table) {
    for (let c = 0; c < row.length; c++) if (row[c] === 0) row[c] = -1;
  }
  trace.blockWalls();

  for (const row of table) {
    for (let c = 0; c < row.length; c++) if (row[c] > 0) row[c] = 0;
  }
  trace.clearOpen();
  return table;
}
