import { mazeToRows } from '../formats/rows';
import type { Maze } from '../maze';
import type { TableTrace } from '../tracing/table';

/** A table of -1 (keep out) and 0 (not reached), with a ring of -1. */
export function prepareTable(maze: Maze, trace: TableTrace): number[][] {
  const table = mazeToRows(maze);
  for (const row of table) {
    row.unshift(-1); // one more cell at the start @addRing
    row.push(-1); // and one at the end @addRing
  }
  table.unshift(new Array(maze.cols + 2).fill(-1)); // @addRing
  table.push(new Array(maze.cols + 2).fill(-1)); // @addRing
  trace.addRing(table);

  for (const row of table) {
    for (let c = 0; c < row.length; c++) if (row[c] === 0) row[c] = -1; // @blockWalls
  }
  trace.blockWalls(table);

  for (const row of table) {
    for (let c = 0; c < row.length; c++) if (row[c] > 0) row[c] = 0; // @clearOpen
  }
  trace.clearOpen(table);
  return table;
}
