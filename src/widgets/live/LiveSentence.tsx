import { movesOf, runMethod, type Outcome } from '../../core/method';
import { SOLVERS, type SolverName } from '../../core/solvers';
import { fill } from '../../core/template';
import { cellName } from '../../i18n/cell-names';
import type { MazeSource } from '../../state/saved-mazes';
import { island, useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';

/** How a run went: it found a shortest route, a longer one, missed one that exists, or had none. */
export type Verdict = 'shortest' | 'longer' | 'missed' | 'none';

interface Props {
  maze: MazeSource;
  name: SolverName;
  sentences: Partial<Record<Verdict, string>>;
}

function verdictOf(outcome: Outcome, moves?: number, shortest?: number): Verdict {
  if (shortest === undefined) return 'none';
  if (outcome !== 'found') return 'missed';
  return moves === shortest ? 'shortest' : 'longer';
}

/** A sentence of the lesson that stays true of the page's maze, however it is edited. */
export const LiveSentence = island(({ maze: source, name, sentences }: Props) => {
  const { count } = useLanguage();
  const [{ maze }, root] = useMaze(source);
  const solution = runMethod(maze, SOLVERS[name]);
  const moves = movesOf(solution);
  const shortest = movesOf(runMethod(maze, SOLVERS['breadth-first']));
  const end = solution.route.at(-1);
  const values = {
    moves: count(moves ?? 0, 'move'),
    shortest: count(shortest ?? 0, 'move'),
    visits: count(solution.visits, 'visit'),
    calls: count(solution.visits, 'call'),
    end: end && cellName(maze, end),
  };
  const sentence = sentences[verdictOf(solution.outcome, moves, shortest)] ?? '';
  return (
    <span ref={root} class="live">
      {fill(sentence, values)
        .split(/(\(\d+,\d+\))/)
        .map((part, index) =>
          index % 2 ? (
            <button type="button" class="cell-name">
              {part}
            </button>
          ) : (
            part
          ),
        )}
    </span>
  );
});
