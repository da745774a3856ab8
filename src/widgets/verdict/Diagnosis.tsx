import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import type { Method, Options, Result } from '../../core/method';
import { fill } from '../../core/template';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { cellName } from '../../i18n/cell-names';
import { diagnose, type Diagnosis } from '../../practice/diagnose';
import { useLanguage } from '../island/language';
import { Verdict } from './Verdict';

const LONGEST_ROUTE_LISTED = 8;

interface Finding {
  fault: NonNullable<Diagnosis['fault']>;
  text: string;
}

/** What is wrong with a run's answer, in words, if anything is. */
export function useFinding(
  method: Method,
  { maze, result }: { maze?: Maze; result?: Result } = {},
  options?: Options,
): Finding | undefined {
  const { practice, count, atLeast } = useLanguage(PRACTICE_WORDS);
  const words = practice.diagnosis;
  return useMemo(() => {
    if (!maze || !result) return undefined;
    const found = diagnose(maze, result, method, options);
    const { fault, cell = 0, previous = 0, shortest = 0 } = found;
    if (!fault) return undefined;
    const { route } = result;
    const rightCount = count(found.count?.routes ?? 0, 'route');
    const values = {
      cell: cellName(maze, cell),
      previous: cellName(maze, previous),
      shortest: count(shortest, 'move'),
      moves: count(route.length - 1, 'move'),
      visits: count(result.visits, 'visit'),
      open: maze.countOpen(),
      counted: result.routes,
      routes: found.count?.limit ? fill(atLeast, { count: rightCount }) : rightCount,
      cells: route.map((cell) => cellName(maze, cell)).join(' '),
    };
    const listed = found.cell && route.length <= LONGEST_ROUTE_LISTED && fault !== 'repeats';
    return { fault, text: fill(words.faults[fault] + (listed ? ` ${words.route}` : ''), values) };
  }, [result]);
}

export function Fault({ fault, text }: Finding): JSX.Element {
  const words = useLanguage(PRACTICE_WORDS).practice.diagnosis;
  const isOpen = fault === 'uncountable';
  return (
    <Verdict
      tone={isOpen ? 'open' : 'bad'}
      label={words[isOpen ? 'unknown' : fault === 'repeats' ? 'slow' : 'wrong']}
    >
      {text}
    </Verdict>
  );
}
