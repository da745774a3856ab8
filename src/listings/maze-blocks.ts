import type { Direction } from '../core/directions';
import { mazeToRows } from '../core/formats/rows';
import type { Maze } from '../core/maze';
import type { ProgramLanguage } from './languages';
import { withRegions } from './regions';

interface Parts {
  grid: number[][];
  start: string;
  goal: string;
  ways: string[];
  /** The directions in words, for a comment. */
  order: string;
}

const rowsOf = (grid: number[][], [open, close]: string): string =>
  grid.map((row) => `    ${open}${row.join(', ')}${close},\n`).join('');

const braced = ({ grid, start, goal, ways, order }: Parts): string => `\
int grid[ROWS][COLS] = {
${rowsOf(grid, '{}')}};
const Cell start = {${start}}, goal = {${goal}};
// ${order}
const Cell DIRECTIONS[WAYS] = {${ways.map((way) => `{${way}}`).join(', ')}};
`;

const sizesOf = ({ grid, ways }: Parts): string =>
  `ROWS = ${grid.length}, COLS = ${grid[0].length}, WAYS = ${ways.length}`;

const WRITERS: Record<ProgramLanguage, (parts: Parts) => string> = {
  python: ({ grid, start, goal, ways, order }) => `\
grid = [
${rowsOf(grid, '[]')}]
start = (${start})
goal = (${goal})
# ${order}
DIRECTIONS = [${ways.map((way) => `(${way})`).join(', ')}]
`,
  c: (parts) => `enum { ${sizesOf(parts)} };\n${braced(parts)}`,
  cpp: (parts) => `const int ${sizesOf(parts)};\n${braced(parts)}`,
  java: (parts) =>
    `\
static final int ${sizesOf(parts)};
static int[][] grid = {
${rowsOf(parts.grid, '{}')}};
static final Cell start = new Cell(${parts.start}), goal = new Cell(${parts.goal});
// ${parts.order}
static final Cell[] DIRECTIONS = {${parts.ways.map((way) => `new Cell(${way})`).join(', ')}};
`.replace(/^(?=.)/gm, '    '),
};

/** A program with this maze and these directions in its `maze` region. */
export function withMaze(
  program: string,
  language: ProgramLanguage,
  maze: Maze,
  directions: Direction[],
  order: string = directions.map(({ name }) => name).join(', '),
): string {
  const pair = ({ row, col }: { row: number; col: number }): string => `${row}, ${col}`;
  const [start, goal] = [maze.entrance, maze.exit].map((cell) => pair(maze.positionOf(cell)));
  const parts = { grid: mazeToRows(maze), start, goal, ways: directions.map(pair), order };
  return withRegions(program, { maze: WRITERS[language](parts) });
}
