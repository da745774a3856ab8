import { solve } from '../core/solve';
import { MOVES, type Grade, type Task } from './grading';
import type { Plan } from './plan';

/** Some outputs can be judged only by what the program does on other mazes. Gives the way to put their grades right. */
export function byHabit(
  plan: Plan,
  { aim, moves }: Task,
  samples: Grade[],
): (grade: Grade) => Grade {
  const fewestMoves = ({ maze }: Grade): number =>
    solve(maze, 'breadth-first', { directions: MOVES[moves] }).route.length - 1;
  const isSilent = ({ judgement }: Grade): boolean => judgement?.about === 'nothing';
  const listsRoutes = samples.some(
    ({ verdict, judgement }) => verdict === 'right' && judgement?.route,
  );
  const sealed = samples.filter((each) => fewestMoves(each) < 0);
  const isSilentWhenLost =
    sealed.every(isSilent) && samples.some(({ verdict }) => verdict === 'right');

  return (grade) => {
    // Where a program lists its route, a stray number or a word of its title is not its answer.
    if (listsRoutes && /invented|wrongLength/.test(grade.judgement?.about ?? ''))
      return { ...grade, verdict: 'unread', judgement: { about: 'nothing' } };
    // A route of a move or two is too short to be told from other text.
    if (isSilentWhenLost && isSilent(grade) && fewestMoves(grade) > 2)
      return {
        ...grade,
        verdict: 'wrong',
        judgement: { about: 'missed', wanted: fewestMoves(grade) },
      };
    return plan.claimsBreadthFirst && aim === 'shortest' && grade.failure
      ? { ...grade, verdict: 'wrong' }
      : grade;
  };
}
