import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import type { Runner } from '../../background/runner';
import { useLanguage } from '../island/language';
import { offerReload } from '../site/safekeeping';

export interface Job {
  state: 'idle' | 'busy' | 'cancelled' | 'failed';
  run: Runner['run'];
  /** Ends the worker. Where its job is merely no longer needed, pass `idle`. */
  cancel(state?: Job['state']): void;
}

/** A worker for as long as the component lives, with the state of its latest job. */
export function useJob(): Job {
  const [state, setState] = useState<Job['state']>('idle');
  const actions = useMemo(() => {
    // Most figures never need a worker, so its code is fetched by the first job.
    let runner: Promise<Runner> | undefined;
    let latest: unknown;
    function onFailure(loading: boolean): void {
      setState('failed');
      if (loading) offerReload('missing');
    }
    const run: Job['run'] = (job, replaces) => {
      latest = job;
      setState('busy');
      runner ??= import('../../background/runner').then(({ Runner }) => new Runner(onFailure));
      runner.then(
        (runner) =>
          runner.run(async (work, fresh) => {
            await job(work, fresh);
            if (latest === job) setState('idle');
          }, replaces),
        () => setState('failed'),
      );
    };
    const cancel = (state: Job['state'] = 'cancelled'): void => {
      runner?.then(
        (runner) => runner.cancel(),
        () => {},
      );
      if (runner) setState(state);
    };
    return { run, cancel };
  }, []);
  useEffect(() => () => actions.cancel('idle'), []);
  return { state, ...actions };
}

interface Props {
  job: Job;
  /** The visits made so far. */
  visits?: number;
  onRetry?: () => void;
}

/** Progress and a Cancel button. Its style keeps it hidden for a moment, so quick work never shows it. */
export function Working({ job: { state, cancel }, visits, onRetry }: Props): JSX.Element | null {
  const { job: work, count } = useLanguage();
  if (state === 'idle') return null;
  if (state !== 'busy') {
    return (
      <div class="working" role="status">
        {work[state]}
        {onRetry && (
          <button type="button" onClick={onRetry}>
            {work.again}
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="working busy">
      <progress aria-label={work.busy} />
      {visits ? fill(work.progress, { visits: count(visits, 'visit') }) : work.busy}
      <button type="button" onClick={() => cancel()}>
        {work.cancel}
      </button>
    </div>
  );
}
