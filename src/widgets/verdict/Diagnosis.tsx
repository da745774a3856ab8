import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fill } from '../../core/template';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { cellName } from '../../i18n/cell-names';
import { diagnose } from '../../practice/diagnose';
import { useLanguage } from '../island/language';
import type { PartProps } from '../run/parts';
import { Verdict } from './Verdict';

const LONGEST_ROUTE_LISTED = 8;

interface Props extends PartProps {
  /** Whether the code is meant to find a shortest route. */
  shortest?: boolean;
  /** Says nothing unless the answer is wrong. Repeated visits may be the method's own way. */
  onlyFaults?: boolean;
}

/** What is wrong with a run's answer, in words. */
export function Diagnosis({
  store: { maze },
  summary,
  isEdited,
  onlyFaults,
  shortest: mustBeShortest,
}: Props): JSX.Element | null {
  const { practice, count } = useLanguage(PRACTICE_WORDS);
  const { diagnosis } = practice;
  const {
    fault,
    cell = 0,
    previous = 0,
    shortest = 0,
  } = useMemo(() => (summary ? diagnose(maze, summary, mustBeShortest) : {}), [summary]);
  if (!summary) return null;
  const { route, visits } = summary;
  if (onlyFaults && (!fault || fault === 'repeats')) return null;
  if (!fault && isEdited)
    return (
      <Verdict tone="good" label={diagnosis.cured}>
        {diagnosis.yours}
      </Verdict>
    );
  const values = {
    cell: cellName(maze, cell),
    previous: cellName(maze, previous),
    shortest: count(shortest, 'move'),
    moves: count(route.length - 1, 'move'),
    visits: count(visits, 'visit'),
    open: maze.countOpen(),
    cells: route.map((cell) => cellName(maze, cell)).join(' '),
  };
  const listed = route.length > 0 && route.length <= LONGEST_ROUTE_LISTED && fault !== 'repeats';
  return (
    <Verdict
      tone={fault ? 'bad' : 'open'}
      label={diagnosis[fault === 'repeats' ? 'slow' : fault ? 'wrong' : 'hidden']}
    >
      {fill(fault ? diagnosis.faults[fault] : diagnosis.right, values)}{' '}
      {listed && fill(diagnosis.route, values)}
    </Verdict>
  );
}
