/** An answer that is the maze itself, with the route marked in it. */
import { COMPASS, waysBack, type Direction } from '../directions';
import type { Cell, Maze } from '../maze';
import { commonest, symbolsOn, type Drawing } from './drawings';
import type { Judgement } from './judgement';
import type { Question } from './question';

const MOST_TRIES = 20_000;
const ARROWS = /^([↑↓←→⬆⬇⬅➡^v<>V上下左右UDLR]|[─│┌┐└┘━┃┏┓┗┛|-])$/;
const FLOORS = /^[ .·_□◻⬜]$|^false$/i;

/** An order of all these cells that is a route. It is null if there is none, and undefined if that could not be settled. */
function orderOf(maze: Maze, cells: Set<Cell>, ways: Direction[]): Cell[] | null | undefined {
  const left = new Set(cells);
  const onward = (cell: Cell): Cell[] => maze.around(cell, ways).filter((next) => left.has(next));
  // A cell with few ways on must be taken first, or it is cut off.
  const choicesFrom = (cell: Cell): Cell[] =>
    onward(cell).sort((a, b) => onward(b).length - onward(a).length);
  const eitherWay = [
    ...ways,
    ...waysBack(ways).filter(({ name }) => !ways.some((way) => way.name === name)),
  ];
  const touching = (cell: Cell): Cell[] =>
    maze.around(cell, eitherWay).filter((next) => left.has(next));
  const isDeadEnd = (cell: Cell): boolean =>
    cell !== maze.entrance && cell !== maze.exit && touching(cell).length < 2;
  /** Whether a move leaves a cell behind that could no longer be both entered and left. */
  const stranded = (from: Cell, to: Cell): boolean =>
    onward(from).some(
      (cell) =>
        touching(cell).length + +maze.around(to, ways).includes(cell) <
        (cell === maze.exit ? 1 : 2),
    );
  if ([...cells].some(isDeadEnd)) return null;
  left.delete(maze.entrance);
  const stack = [{ cell: maze.entrance, choices: choicesFrom(maze.entrance) }];
  for (let tries = 0; stack.length > 0; tries++) {
    if (tries > MOST_TRIES + 2 * cells.size) return undefined;
    const { cell, choices } = stack[stack.length - 1];
    if (cell === maze.exit && left.size === 0) return stack.map(({ cell }) => cell);
    const next = cell === maze.exit ? undefined : choices.pop();
    if (next === undefined) left.add((stack.pop() as { cell: Cell }).cell);
    else {
      left.delete(next);
      stack.push({ cell: next, choices: stranded(cell, next) ? [] : choicesFrom(next) });
    }
  }
  return null;
}

/** Why some marked cells are no route. */
function flawOf(maze: Maze, cells: Set<Cell>): Judgement {
  const marked = [...cells].map((cell) => maze.positionOf(cell));
  const wall = [...cells].find((cell) => !maze.isOpen(cell));
  if (wall) return { about: 'wall', marked, cell: maze.positionOf(wall) };
  const cameFrom = new Map([[maze.entrance, maze.entrance]]);
  for (const [cell] of cameFrom)
    for (const next of maze.around(cell, COMPASS))
      if (cells.has(next) && !cameFrom.has(next)) cameFrom.set(next, cell);
  if (!cameFrom.has(maze.exit))
    return { about: 'gap', marked, cell: maze.positionOf([...cameFrom.keys()].at(-1) as Cell) };
  const spare = new Set(cells);
  for (let cell = maze.exit; spare.delete(cell);) cell = cameFrom.get(cell) as Cell;
  const isTip = (cell: Cell): boolean =>
    maze.around(cell, COMPASS).filter((next) => cells.has(next)).length < 2;
  return { about: 'spare', marked, cell: maze.positionOf([...spare].find(isTip) ?? [...spare][0]) };
}

/** Nothing, if the drawing has no marks in it. `plain` is the same maze as it was printed before its search. */
export function judgeDrawing(
  question: Question,
  drawing: Drawing,
  plain?: Drawing,
): Judgement | undefined {
  const { maze } = question;
  const isInner = (cell: Cell): boolean =>
    maze.isOpen(cell) && !maze.isEntrance(cell) && !maze.isExit(cell);
  const wall = commonest(symbolsOn(maze, drawing, (cell) => !maze.isOpen(cell)));
  const symbols = [...new Set(symbolsOn(maze, drawing, isInner))];
  const floor = plain
    ? commonest(symbolsOn(maze, plain, isInner))
    : symbols.find((symbol) => symbol === ' ');
  const isGround = (symbol: string): boolean =>
    symbol === floor ||
    symbol === wall ||
    (!floor && (FLOORS.test(symbol) || (/^[01]$/.test(symbol) && !symbols.includes(wall ?? ''))));
  const marks = symbols.filter((symbol) => !isGround(symbol));

  // Arrows of all kinds make one route, and so do numbers that count its steps.
  const numbers = marks.filter((symbol) => /^-?\d+$/.test(symbol));
  const isCounted = numbers.length > 3;
  const groups = isCounted
    ? [
        symbols.filter(
          (symbol) => symbol !== wall && (/^[1-9]/.test(symbol) || marks.includes(symbol)),
        ),
        numbers,
        numbers.filter((symbol) => +symbol > 0),
      ]
    : [
        marks.filter((symbol) => ARROWS.test(symbol)),
        ...marks.map((symbol) => [symbol]),
        marks,
        ...(marks.length === 0 && symbols.length < 2
          ? []
          : symbols
              .filter((symbol) => symbol !== floor && symbol !== wall && !FLOORS.test(symbol))
              .map((symbol) => [symbol])),
      ];
  const cellsOf = (group: string[]): Set<Cell> =>
    new Set([
      maze.entrance,
      maze.exit,
      ...maze
        .mapCells((cell, row, col) => (group.includes(drawing[row][col]) ? [cell] : []))
        .flat(2),
    ]);
  const sets = groups.filter(({ length }) => length > 0).map(cellsOf);

  let isSettled = true;
  for (const diagonals of [false, true]) {
    for (const cells of sets.filter((set) => [...set].every((cell) => maze.isOpen(cell)))) {
      // A dead end one cell deep would pass for two diagonal moves, so those count only in a route that needs them.
      if (diagonals && flawOf(maze, cells).about !== 'gap') continue;
      const order = orderOf(
        maze,
        cells,
        question.ways(diagonals).filter(({ row, col }) => diagonals || !row || !col),
      );
      if (order)
        return question.soundRoute(
          order.map((cell) => maze.positionOf(cell)),
          diagonals ? ['diagonals'] : [],
        );
      isSettled &&= order === null;
    }
  }
  if (marks.length === 0)
    return symbols.length > 1 && !symbols.includes(wall ?? '') ? { about: 'unclear' } : undefined;
  if (isCounted) {
    // A table of distances has the length at its exit.
    const [start, end] = [maze.entrance, maze.exit]
      .map((cell) => maze.positionOf(cell))
      .map(({ row, col }) => Number(drawing[row][col]));
    return end - start === question.fewestMoves()
      ? { about: 'length', wanted: end - start }
      : { about: 'unclear' };
  }
  // With several kinds of mark, the route is the one that touches both ends.
  const touches = (cells: Set<Cell>): number =>
    [maze.entrance, maze.exit].filter((end) =>
      maze.around(end, COMPASS).some((cell) => cells.has(cell)),
    ).length;
  const kinds = marks.every((symbol) => ARROWS.test(symbol))
    ? [cellsOf(marks)]
    : marks.map((symbol) => cellsOf([symbol]));
  const [best, second] = kinds.sort((a, b) => touches(b) - touches(a));
  return !isSettled || touches(best) === 0 || (second && touches(second) === touches(best))
    ? { about: 'unclear' }
    : flawOf(maze, best);
}
