import type { JSX } from 'preact';
import type { SolverName } from '../../core/solvers';
import { SOLVER_NAMES, type Score } from '../../recording/scores';
import { useLanguage } from '../island/language';

/** Every method's result on one maze. */
export function Scores({ scores, chosen }: { scores: Score[]; chosen: SolverName[] }): JSX.Element {
  const { comparison, nameOf, outcomes, number } = useLanguage();
  return (
    <table class="scores">
      <thead>
        <tr>
          {comparison.columns.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map(({ outcome, moves, visits, peak }, index) => (
          <tr class={chosen.includes(SOLVER_NAMES[index]) ? 'chosen' : undefined}>
            <th scope="row">{nameOf(SOLVER_NAMES[index])}</th>
            <td>{outcome === 'found' ? number(moves) : outcomes[outcome]}</td>
            <td>{number(visits)}</td>
            <td>{peak ? number(peak) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
