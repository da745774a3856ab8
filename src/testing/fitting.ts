/** Works out what a program is meant to do, from what it prints for a few mazes. */
import { statementsIn } from '../core/answers/statements';
import type { Maze } from '../core/maze';
import { solve } from '../core/solve';
import { grade, MOVES, type Grade, type Output, type Task } from './grading';
import type { Ends, Plan } from './plan';

export interface Sample extends Output {
  maze: Maze;
}

/** In characters. Each guess is first tried on a few outputs, and short ones are quick. */
const BRIEF = 1000;

type Guess = Task & { ends: Ends };

export interface Fit extends Guess {
  /** The share of the samples on which the program is then right. */
  share: number;
}

export function withEnds(maze: Maze, { entrance, exit }: Ends): Maze {
  return maze.withEnds({
    entrance: [maze.cellAt(entrance.row, entrance.col)],
    exit: [maze.cellAt(exit.row, exit.col)],
  });
}

export function gradesFor(samples: Sample[], { ends, aim, moves }: Guess): Grade[] {
  return samples.map((sample) => grade(withEnds(sample.maze, ends), sample, aim, MOVES[moves]));
}

/** "No route" is easily right by chance. */
function weightOf({ verdict, judgement }: Grade): number {
  if (verdict !== 'right') return 0;
  return judgement?.about === 'none' || judgement?.wanted === 0 ? 0.3 : 1;
}

/** Of the ends, aims and moves that the reader has not chosen, those under which the program is most often right. */
export function bestFit(plan: Plan, samples: Sample[], chosen: Partial<Task>): Fit {
  const weigh = (guess: Guess, some: Sample[]): number =>
    gradesFor(some, guess).reduce((sum, each) => sum + weightOf(each), 0);
  const ranked = (guesses: Guess[], some: Sample[]): Guess[] =>
    guesses
      .map((guess) => ({ guess, weight: weigh(guess, some) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ guess }) => guess);
  const stated = samples.map(({ printed }) => statementsIn(printed.slice(-BRIEF).split('\n')));
  const mayCount = stated.some(({ count, bare }) => (count ?? bare ?? 0) > 0);
  const aims: Task['aim'][] = mayCount ? ['route', 'count'] : ['route'];
  // The ends are judged apart from the reader's choice, which may be one that the program does not live up to.
  const guessesWith = (moves: Task['moves'], ends: Ends[]): Guess[] =>
    ends.flatMap((each) => aims.map((aim) => ({ ends: each, aim, moves })));
  const brief = samples
    .toSorted((a, b) => +(a.printed.length > BRIEF) - +(b.printed.length > BRIEF))
    .slice(0, 5);
  const [four, eight, onward] = (['four', 'eight', 'onward'] as const).map((moves) => {
    const all = guessesWith(moves, plan.ends);
    const likely = ranked(all, brief).slice(0, 6);
    const [guess] = ranked(
      all.filter((each) => likely.includes(each)),
      samples,
    );
    const grades = gradesFor(samples, guess);
    return { guess, grades, weight: grades.reduce((sum, each) => sum + weightOf(each), 0) };
  });
  const findsRoutes = ({ grades }: typeof four): number =>
    grades.filter((each) => weightOf(each) > 0.5).length;
  const wrongIn = ({ grades }: typeof four): number =>
    grades.filter(({ verdict }) => verdict === 'wrong').length;
  // A program that often says "no route" fits fewer moves well, whatever its fault.
  const isOnward = onward.weight > four.weight && findsRoutes(onward) > 0 && wrongIn(onward) === 0;
  // A jump back from a short dead end looks like a diagonal move too, but it crosses no wall.
  const crossesCorners = eight.grades.some(
    (each) => weightOf(each) > 0.5 && solve(each.maze, 'breadth-first').outcome !== 'found',
  );
  const isDiagonal =
    wrongIn(eight) < wrongIn(four) &&
    (crossesCorners || wrongIn(eight) === 0) &&
    findsRoutes(eight) > findsRoutes(four);
  const { guess: own, grades } = isOnward ? onward : isDiagonal ? eight : four;

  const said = grades.map(({ judgement }) => judgement?.about ?? '').join();
  let { aim } = own;
  if (stated[0].count !== undefined) aim = 'count';
  else if (!grades.some((each) => weightOf(each) > 0.5)) aim = 'route';
  if (aim === 'route' && /exists/.test(said) && !/shortest|longer|length/i.test(said))
    aim = 'exists';
  else if (aim === 'route' && (plan.claimsShortest || /length/i.test(said))) aim = 'shortest';
  const share = grades.filter(({ verdict }) => verdict === 'right').length / samples.length;
  return { ends: own.ends, aim: chosen.aim ?? aim, moves: chosen.moves ?? own.moves, share };
}
