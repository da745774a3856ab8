/** Tries a program on hundreds of mazes, and finds a simple one on which it fails. */
import type { Cell, Maze } from '../core/maze';
import { isInDoubt } from './doubts';
import { bestFit, gradesFor, withEnds, type Sample } from './fitting';
import { causeOf, grade, MOVES, type Grade, type Output, type Task } from './grading';
import { byHabit } from './habits';
import { hintFor, type Hint } from './hints';
import { markersIn } from './locating';
import { freeCells, mazesLike, ownMaze } from './mazes';
import type { Ends, Obstacle, Plan } from './plan';

const MOST_MAZES = 300;
const SAMPLES = 20;
/** In milliseconds: for trying mazes, and then for making a failing one simpler. */
const [TIME_TO_TRY, TIME_TO_SHRINK] = [3000, 1500];

export type TestReport =
  | {
      verdict: 'unread';
      obstacle: Obstacle | 'output' | 'task' | 'literal' | 'slow';
      task?: Task;
      ends?: Ends;
    }
  | { verdict: 'right'; task: Task; ends: Ends; count: number }
  | { verdict: 'wrong'; task: Task; ends: Ends; failed: Grade; hint?: Hint };

/** Takes away each wall that the failure does not need. */
function shrunk(failed: Grade, free: Cell[], attempt: (maze: Maze) => Grade): Grade {
  const deadline = performance.now() + TIME_TO_SHRINK;
  for (let before: Grade | undefined; before !== failed;) {
    before = failed;
    for (const cell of free) {
      if (failed.maze.isOpen(cell) || performance.now() > deadline) continue;
      const simpler = attempt(failed.maze.withOpen([cell], true));
      if (simpler.verdict === 'wrong' && causeOf(simpler) === causeOf(failed)) failed = simpler;
    }
  }
  return failed;
}

export function testProgram(
  plan: Plan,
  chosen: Partial<Task>,
  run: (maze: Maze) => Output,
  onProgress: (share: number) => void,
): TestReport {
  const start = performance.now();
  const timeUsed = (): number => (performance.now() - start) / TIME_TO_TRY;
  let runs = 0;
  function sample(maze: Maze): Sample {
    onProgress(Math.min(Math.max(timeUsed(), runs++ / MOST_MAZES), 1));
    return { maze, ...run(maze) };
  }

  const given = ownMaze(plan.written, plan.ends[0]);
  const samples = [sample(given)];
  // Whichever of the likely places are its ends, these mazes have them open.
  for (const maze of mazesLike(given, freeCells(given, plan.ends.flatMap(Object.values)), 1)) {
    if (samples.length > SAMPLES || timeUsed() > 0.5) break;
    samples.push(sample(maze));
  }
  const fit = bestFit(plan, samples, chosen);
  const { ends, aim, moves } = fit;
  const task = { aim, moves };

  const own = withEnds(given, ends);
  const free = freeCells(own, [ends.entrance, ends.exit, ...markersIn(plan.written)]);
  const firstGrades = gradesFor(samples, fit);
  const settled = byHabit(plan, task, firstGrades);
  const attempt = (maze: Maze): Grade => settled(grade(maze, sample(maze), aim, MOVES[moves]));
  const grades = firstGrades.map(settled);
  const graded = (verdict: Grade['verdict']): Grade[] =>
    grades.filter((each) => each.verdict === verdict);
  if (plan.claimsBreadthFirst) grades.push(attempt(own.withOpen(free, true)));
  for (const maze of mazesLike(own, free, 2)) {
    if (graded('wrong').length > 0 || grades.length >= MOST_MAZES || timeUsed() > 1) break;
    grades.push(attempt(maze));
  }

  const [first] = graded('wrong');
  // It only seemed to go right and down.
  if (
    first &&
    moves === 'onward' &&
    !chosen.moves &&
    grade(first.maze, first, aim, MOVES.four).verdict === 'right'
  )
    return testProgram(plan, { ...chosen, moves: 'four' }, run, onProgress);
  const isConfirmed = chosen.aim && chosen.moves;
  if (first && !isConfirmed && isInDoubt(plan, own, fit, first, grades))
    return { verdict: 'unread', obstacle: 'task', task, ends };
  if (first) {
    const failed = shrunk(first, free, attempt);
    return {
      verdict: 'wrong',
      task,
      ends,
      failed,
      hint: hintFor(failed, [...grades, failed], task),
    };
  }
  // To be right about "no route" alone shows little.
  const right = graded('right');
  const found = right.filter(({ judgement }) => judgement?.about !== 'none');
  const unclear = graded('unread').filter(
    ({ judgement }) => judgement && judgement.about !== 'nothing' && judgement.about !== 'gap',
  );
  if (found.length <= unclear.length / 2)
    return { verdict: 'unread', obstacle: 'output', task, ends };
  return right.length < SAMPLES
    ? { verdict: 'unread', obstacle: 'slow', task, ends }
    : { verdict: 'right', task, ends, count: right.length };
}
