/** A right program is never accused, so a failure is dropped if we may have mistaken the program's task. */
import type { Maze } from '../core/maze';
import { areAdjacent } from '../debugging/marking';
import { withEnds, type Fit } from './fitting';
import { grade, MOVES, type Grade } from './grading';
import { isOnEdge } from './mazes';
import type { Plan } from './plan';

/** Whether some other exit or entrance would make the program right on every maze in which that cell is open. */
function mayHaveOtherEnds(own: Maze, fit: Fit, grades: Grade[]): boolean {
  const worstFirst = grades.toSorted((a, b) => +(b.verdict === 'wrong') - +(a.verdict === 'wrong'));
  const places = own
    .mapCells((cell) =>
      own.isOpen(cell) && cell !== own.entrance && cell !== own.exit ? [cell] : [],
    )
    .flat(2);
  return places.some((cell) =>
    (['exit', 'entrance'] as const).some((end) => {
      const ends = { ...fit.ends, [end]: own.positionOf(cell) };
      const regraded = (each: Grade): Grade['verdict'] =>
        grade(withEnds(each.maze, ends), each, fit.aim, MOVES[fit.moves]).verdict;
      const withIt = worstFirst.filter(({ maze }) => maze.isOpen(cell)).slice(0, 60);
      return (
        withIt.every((each) => regraded(each) !== 'wrong') &&
        withIt.filter((each) => regraded(each) === 'right').length > 0.7 * withIt.length
      );
    }),
  );
}

/** The first grade is that of the program's own maze. */
export function isInDoubt(
  plan: Plan,
  own: Maze,
  fit: Fit,
  failed: Grade,
  grades: Grade[],
): boolean {
  const { about, cell } = failed.judgement ?? {};
  const isFound = ({ verdict, judgement }: Grade): boolean =>
    verdict === 'right' && judgement?.about !== 'none';
  if (plan.mayHaveOtherRules && !grades[0].failure) return true;
  // If its true entrance is not the one that we keep open, we may have walled it up.
  if (failed.failure) return !plan.areEndsMarked && !grades.some(isFound) && !grades[0].failure;
  const hasShownItsEnds = grades.some((each) => isFound(each) && each.judgement?.route);
  // It may leave the entrance out of its list.
  if (
    about === 'start' &&
    failed.judgement?.route?.length !== 1 &&
    (!plan.areEndsMarked || (cell && !hasShownItsEnds && areAdjacent(cell, fit.ends.entrance)))
  )
    return true;
  if (plan.areEndsMarked)
    return fit.share < 0.3 && /wrongLength|wrongCount|invented/.test(about ?? '');
  // A number with nothing to say what it is may be the answer to many questions.
  if (about === 'wrongLength' && !plan.claimsShortest) return true;
  // It may be looking for any way out.
  if (about === 'end' && cell && isOnEdge(own, cell)) return true;
  return (
    !hasShownItsEnds &&
    (fit.share < 0.5 || !grades.some(isFound) || mayHaveOtherEnds(own, fit, grades))
  );
}
