import { fill, type Values } from './template';

/** Why something is not a maze. Rows and columns count from 0, as on the figures, and lines from 1. */
export const PROBLEMS = {
  empty: 'There is nothing to read.',
  ragged:
    'Row {row} has {found} numbers where the others have {expected}. Check it up to column {col}.',
  symbol: 'Row {row}, column {col} holds “{found}”. Use 0, 1, 8 or 888.',
  twice: 'Row {row}, column {col} holds a second {found}. This maze takes only one.',
  lacking: 'No cell holds {mark}. The entrance is 8 and the exit is 888.',
  unmarked:
    'Mark one cell with {mark}: it cannot go in the corner at row {row}, column {col}, since 0 is a wall.',
  cornerTaken:
    'Mark one cell with {mark}: it cannot go in the corner at row {row}, column {col}, since {found} is there.',
  costsSize: 'The costs must have the maze’s size, {rows} rows by {cols} columns.',
  cost: 'The cost at row {row}, column {col} is “{found}”. Use a whole number from 1 to 9.',
  tooLong: 'That is more than {limit} MB, which is too much to read.',
  noGrid:
    'No rows of a maze were found in the text that starts on line {line}. Give one row to a line, with one symbol for each cell.',
  uneven: 'Line {line} has a row of {found} cells, where the other rows have {expected}.',
  notAGrid:
    'From line {line} there are too many different values for a maze. It looks like a list of cells or a table of data; give one symbol for each cell instead.',
  abridged:
    'Line {line} has “...” in place of some cells, so this is only part of the maze. Print it whole.',
  binary:
    'That is not a text file or a PNG picture. Save it as plain text or CSV, or copy its cells and paste them.',
  encoding:
    'The rows from line {line} hold characters that are not UTF-8. Save the file as UTF-8, or copy its text and paste it.',
  noSuchWall: 'The wall symbol “{found}” is not in this maze.',
  allWalls: 'Read this way, the maze has fewer than two open cells.',
  hugePicture: 'That picture has more than 64 million pixels, which is too many to read.',
  brokenPicture: 'That PNG picture is damaged, and the browser cannot open it.',
  photo:
    'That picture is a photo or a smoothed drawing. Only a black-and-white PNG on a pixel grid can be read.',
  tooLarge: 'A maze here has at most {limit} rows and {limit} columns.',
};

export type Fault = keyof typeof PROBLEMS;

/** Carries its cause as data too, so that a page can say it in the reader's language. */
export class MazeError extends Error {
  readonly problem: Fault;
  readonly values: Values;

  constructor(problem: Fault, values: Values = {}) {
    super(fill(PROBLEMS[problem], values));
    this.problem = problem;
    this.values = values;
  }
}
