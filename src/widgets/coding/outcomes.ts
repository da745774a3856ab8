import type { Failure } from '../../practice/exercises/check';
import type { Interruption } from '../../programs/run-code';

export type Trouble = Omit<Failure, 'kind'> & {
  kind: Failure['kind'] | Interruption | 'repeats' | 'java';
};

/** How a run went, as far as every kind of cell has it in common. */
export interface Ran {
  outcome: 'passed' | 'failed' | 'finished' | 'error' | 'gave-up' | 'stopped';
  trouble?: Trouble;
}

export function ranInto(trouble: Trouble): Ran {
  if (trouble.kind === 'stopped') return { outcome: 'stopped', trouble };
  return {
    outcome: ['endless', 'repeats', 'printing', 'depth', 'memory'].includes(trouble.kind)
      ? 'gave-up'
      : 'error',
    trouble,
  };
}
