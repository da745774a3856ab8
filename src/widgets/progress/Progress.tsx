import { useLayoutEffect, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import {
  clearProgress,
  loadProgress,
  undoClearing,
  watchProgress,
  type Progress,
} from '../../state/progress';
import { island, useLanguage } from '../island/language';

function useProgress(): Progress {
  const [progress, setProgress] = useState<Progress>({ done: [], cleared: [] });
  useLayoutEffect(() => {
    const refresh = (): void => setProgress(loadProgress());
    refresh();
    return watchProgress(refresh);
  }, []);
  return progress;
}

/** How many of a lesson's practice tasks have been passed. */
export const ProgressBadge = island(({ tasks }: { tasks: string[] }) => {
  const { progress } = useLanguage();
  const done = useProgress().done.filter((task) => tasks.includes(task)).length;
  const complete = done === tasks.length;
  return (
    <span class={complete ? 'progress complete' : 'progress'}>
      {done > 0 && fill(complete ? progress.all : progress.some, { done, total: tasks.length })}
    </span>
  );
});

export const ClearProgress = island(() => {
  const { progress } = useLanguage();
  const { done, cleared } = useProgress();
  return (
    <>
      <button type="button" aria-disabled={done.length === 0} onClick={clearProgress}>
        {progress.clear}
      </button>
      {cleared.length > 0 && (
        <button type="button" onClick={undoClearing}>
          {progress.undoClearing}
        </button>
      )}
    </>
  );
});
