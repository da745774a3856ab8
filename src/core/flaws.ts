import { COMPASS, type Offset } from './directions';
import type { Maze, Position } from './maze';

export type Flaw = 'start' | 'outside' | 'wall' | 'jump' | 'revisit' | 'end';

/** The first thing that keeps a list of cells from being a route, and the index where it happens. */
export function flawIn(
  maze: Maze,
  route: Position[],
  ways: readonly Offset[] = COMPASS,
): { flaw: Flaw; index: number } | undefined {
  const seen = new Set<number>();
  for (const [index, { row, col }] of route.entries()) {
    const cell = maze.cellAt(row, col);
    const before = route[index - 1];
    let flaw: Flaw | undefined;
    if (!maze.contains({ row, col })) flaw = 'outside';
    else if (!before) flaw = maze.isEntrance(cell) ? undefined : 'start';
    else if (!maze.isOpen(cell)) flaw = 'wall';
    else if (seen.has(cell)) flaw = 'revisit';
    else if (!ways.some((way) => before.row + way.row === row && before.col + way.col === col))
      flaw = 'jump';
    if (!flaw && index === route.length - 1 && !maze.isExit(cell)) flaw = 'end';
    if (flaw) return { flaw, index };
    seen.add(cell);
  }
  return undefined;
}
