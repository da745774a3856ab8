import { COMPASS } from '../core/directions';
import type { Maze, Position } from '../core/maze';
import { fill } from '../core/template';
import { bareScene } from '../drawing/scene';
import type { Question, Quiz, QuizLanguage } from './quiz';

const QUESTIONS = 8;

const indexing = ({ row, col }: Position): string => `grid[${row}][${col}]`;
const term = (name: string, change: number): string =>
  name + ['\u00a0-\u00a01', '', '\u00a0+\u00a01'][change + 1];

/** Asks which cell an expression reads: by its numbers, and then as a neighbour of that cell. */
export function lookUps(maze: Maze, language: QuizLanguage): Quiz {
  const { prompts, wrong } = language.practice;
  const cells = maze.mapCells((_, row, col) => ({ row, col })).flat();
  // On the diagonal a swap would go unnoticed.
  const places = cells.filter(({ row, col }) => row !== col);

  function at(index: number): Question {
    const pair = index >> 1;
    const place = places[Math.floor(((0.24 + 0.618 * pair) % 1) * places.length)];
    const [direction] = [...COMPASS.slice(pair), ...COMPASS].filter(({ row, col }) =>
      maze.contains({ row: place.row + row, col: place.col + col }),
    );
    const relative = index % 2 === 1;
    const target = relative
      ? { row: place.row + direction.row, col: place.col + direction.col }
      : place;
    const expression = relative
      ? `grid[${term('row', direction.row)}][${term('col', direction.col)}]`
      : indexing(place);

    function explain(guess: number): string {
      const picked = maze.positionOf(guess);
      let sentence = picked.row === target.row ? wrong.column : wrong.row;
      if (picked.row === target.col && picked.col === target.row) sentence = wrong.swapped;
      else if (picked.row === target.row - 1 && picked.col === target.col - 1)
        sentence = wrong.fromOne;
      return fill(sentence, { picked: indexing(picked), ...target });
    }

    return {
      kind: 'cell',
      scene: {
        ...bareScene(maze),
        current: relative ? maze.cellAt(place.row, place.col) : undefined,
      },
      prompt: fill(relative ? prompts.neighbour : prompts.lookUp, { expression, ...place }),
      answer: maze.cellAt(target.row, target.col),
      reason: fill(prompts.found, { expression, ...target }),
      explain,
    };
  }
  const length = Math.min(QUESTIONS, 2 * places.length);
  return { length, toPass: length, at };
}
