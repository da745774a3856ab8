import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ifQuick } from '../../background/quick';
import type { Maze } from '../../core/maze';
import { SOLVERS, type SolverName } from '../../core/solvers';
import type { RunOptions } from '../../recording/run';
import { scoresOf, type Score } from '../../recording/scores';
import { useJob, Working } from '../controls/jobs';
import { useLanguage } from '../island/language';
import { LargeMazes, visitsAllowed } from '../run/large-mazes';

interface Props {
  maze: Maze;
  names: SolverName[];
  options?: RunOptions;
  chosen: SolverName[];
}

/** Every method's result on one maze. */
export function Scores({ maze, names, options, chosen }: Props): JSX.Element {
  const { comparison, nameOf, outcomes, number } = useLanguage();
  const large = useContext(LargeMazes);
  const job = useJob();
  const subject = useMemo(() => {
    const allowed = visitsAllowed(maze, SOLVERS['breadth-first'], large);
    const quick = ifQuick(maze, allowed, (maxVisits) =>
      scoresOf(maze, names, { ...options, maxVisits }),
    );
    return { quick, maxVisits: large ? undefined : allowed };
  }, [maze, options]);

  const [sent, setSent] = useState<{ subject: object; scores: Score[] }>();
  function askWorker(): void {
    if (subject.quick) return job.cancel('idle');
    const { maxVisits } = subject;
    job.run(async (work) =>
      setSent({ subject, scores: await work.scores(maze, names, { ...options, maxVisits }) }),
    );
  }
  useLayoutEffect(askWorker, [subject]);
  const scores = subject.quick ?? (sent?.subject === subject ? sent.scores : []);

  return (
    <>
      <table class="scores">
        <thead>
          <tr>
            {comparison.columns.map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map(({ name, outcome, moves = 0, visits, peak }) => (
            <tr class={chosen.includes(name) ? 'chosen' : undefined}>
              <th scope="row">{nameOf(name)}</th>
              <td>{outcome === 'found' ? number(moves) : outcomes[outcome]}</td>
              <td>{number(visits)}</td>
              <td>{peak ? number(peak) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Working job={job} onRetry={askWorker} />
    </>
  );
}
