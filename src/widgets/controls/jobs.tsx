import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { Runner } from '../../background/runner';
import { useLanguage } from '../island/language';
import { offerReload } from '../site/safekeeping';

export interface Job {
  state: 'idle' | 'busy' | 'cancelled' | 'failed';
  run: Runner['run'];
  cancel(): void;
}

/** A worker for as long as the component lives, with the state of its latest job. */
export function useJob(): Job {
  const [state, setState] = useState<Job['state']>('idle');
  const actions = useMemo(() => {
    const runner = new Runner((loading) => {
      setState('failed');
      if (loading) offerReload('missing');
    });
    let latest: unknown;
    const run: Job['run'] = (job, replaces) => {
      latest = job;
      setState('busy');
      runner.run(async (work, fresh) => {
        await job(work, fresh);
        if (latest === job) setState('idle');
      }, replaces);
    };
    const cancel = (): void => {
      runner.cancel();
      setState('cancelled');
    };
    return { run, cancel };
  }, []);
  useEffect(() => actions.cancel, []);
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
  const { playground, count } = useLanguage(PLAYGROUND_WORDS);
  const { work } = playground;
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
      <button type="button" onClick={cancel}>
        {work.cancel}
      </button>
    </div>
  );
}
