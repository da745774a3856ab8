import { checkArgument, checkOptions, DIRECTIONS, MAZE } from './arguments';
import { CellQueue, CellSet } from './containers';
import { CLOCKWISE, directionsNamed, waysBack, type DirectionName } from './directions';
import type { Cell, Maze } from './maze';

/** The sizes of the connected groups of open cells, largest first. */
export function regions(
  maze: Maze,
  options: { directions?: readonly DirectionName[] } = {},
): number[] {
  checkArgument('maze', maze, MAZE);
  checkOptions(options, { directions: DIRECTIONS });
  // Two cells are joined if a move leads from either to the other.
  const given = directionsNamed(options.directions ?? CLOCKWISE);
  const directions = directionsNamed([
    ...new Set([...given, ...waysBack(given)].map(({ name }) => name)),
  ]);
  const filled = new CellSet(maze);
  const frontier = new CellQueue();

  function reach(cell: Cell): void {
    if (!maze.isOpen(cell) || filled.has(cell)) return;
    filled.add(cell);
    frontier.add(cell);
  }

  const sizes: number[] = [];
  for (let cell = 0; cell < maze.capacity; cell++) {
    let size = 0;
    for (reach(cell); !frontier.isEmpty(); size++) {
      const here = frontier.take();
      for (const direction of directions) reach(maze.step(here, direction));
    }
    if (size > 0) sizes.push(size);
  }
  return sizes.sort((a, b) => b - a);
}
