import { CLOCKWISE } from '../core/directions';
import { solve } from '../core/solve';
import { grade, MOVES, type Grade, type Task } from './grading';

/** Each is the name of a figure in the common mistakes. */
export type Hint =
  | 'no-marks'
  | 'late-marks'
  | 'no-route-unchecked'
  | 'no-lower-bound'
  | 'direction-missing'
  | 'diagonals-overlooked'
  | 'dead-ends-kept'
  | 'wrong-end-taken'
  | 'marks-kept';

/** The common mistake that would explain a failure. `grades` are those of every maze that was tried. */
export function hintFor(failed: Grade, grades: Grade[], { aim, moves }: Task): Hint | undefined {
  const { failure, judgement, maze } = failed;
  const hasRoute = (each: Grade): boolean =>
    solve(each.maze, 'breadth-first', { directions: MOVES[moves] }).route.length > 0;
  const isRightWith = (directions: (typeof MOVES)['four']): boolean =>
    grades.every((each) => grade(each.maze, each, aim, directions).verdict !== 'wrong') &&
    grades.some((each) => each.verdict === 'right' && hasRoute(each));

  const isOnlyWithNoRoute = grades.every((each) => each.verdict !== 'wrong' || !hasRoute(each));
  if (
    isOnlyWithNoRoute &&
    grades.filter((each) => each.verdict === 'right' && hasRoute(each)).length > 3 &&
    (failure?.index ?? 0) >= 0
  )
    return 'no-route-unchecked';
  const isRightWhenItEnds =
    grades.every((each) => each.verdict !== 'wrong' || each.failure) &&
    grades.some((each) => each.verdict === 'right' && hasRoute(each));
  if (failure?.kind === 'endless' && aim === 'shortest' && isRightWhenItEnds && hasRoute(failed))
    return 'late-marks';
  if (failure?.kind === 'depth' || failure?.kind === 'endless') return 'no-marks';
  if ((failure?.index ?? 0) < 0 || (judgement?.cell && !maze.contains(judgement.cell)))
    return 'no-lower-bound';
  if (failure) return undefined;
  if (moves === 'eight' && isRightWith(CLOCKWISE)) return 'diagonals-overlooked';
  if (MOVES[moves].some((left) => isRightWith(MOVES[moves].filter((name) => name !== left))))
    return 'direction-missing';
  const { about, got = 0, wanted = 0 } = judgement ?? {};
  if (about === 'jump' || about === 'revisit' || about === 'spare') return 'dead-ends-kept';
  if (about === 'notShortest' || (about === 'wrongLength' && got > wanted))
    return 'wrong-end-taken';
  return about === 'wrongCount' && got < wanted ? 'marks-kept' : undefined;
}
