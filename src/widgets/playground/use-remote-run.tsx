import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SolverName } from '../../core/solvers';
import { isLarge } from '../../drawing/canvas';
import { bareScene } from '../../drawing/scene';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { pageLocale } from '../../i18n/paths';
import type { Shot, Summary } from '../../background/player';
import type { MazeStore } from '../../state/maze-store';
import type { RunOptions } from '../../recording/run';
import { Board } from '../board/Board';
import { CanvasBoard } from '../canvas/CanvasBoard';
import { usePalette } from '../canvas/use-palette';
import { useJob, Working } from '../controls/jobs';
import { pageLanguage } from '../island/language';

export interface RemoteRun {
  /** Changes whenever the run does. */
  key: object;
  /** Missing until this run has been recorded. */
  summary?: Summary;
  shot?: Shot;
  /** The maze at the latest frame, with the progress of any work on it. */
  board: JSX.Element;
  /** Asks for the frame at a position. Call it on every render, after the playhead is known. */
  useFrameAt(position: number, unit: 'step' | 'visit'): void;
  turns: Record<'turnBefore' | 'turnAfter', (step: number) => Promise<number>>;
}

/** A run that is recorded and replayed in a worker, which sends back one frame at a time. */
export function useRemoteRun(store: MazeStore, name: SolverName, options: RunOptions): RemoteRun {
  const { maze } = store;
  const job = useJob();
  const palette = usePalette();
  const [attempt, retry] = useState({});
  const dragged = store.isDraft && isLarge(maze);
  const key = useMemo(() => ({ maze }), [maze, dragged, name, options, attempt]);
  const [visits, setVisits] = useState(0);
  const [result, setResult] = useState<{ key: typeof key; summary: Summary; shot: Shot }>();
  const recorded = useRef<{ key: object; summary: Summary }>();
  const asked = useRef<object>();

  function useFrameAt(position: number, unit: 'step' | 'visit'): void {
    useLayoutEffect(() => {
      job.run(async (work, fresh) => {
        if (dragged) {
          const { summary, ...shot } = await work.sketch(maze, name, options, palette);
          const sentence = pageLanguage(PLAYGROUND_WORDS).playground.canvas.dragging;
          return setResult({ key, summary, shot: { ...shot, sentence } });
        }
        if (fresh || recorded.current?.key !== key) {
          recorded.current = undefined;
          recorded.current = {
            key,
            summary: await work.start(maze, name, options, pageLocale(), proxy(setVisits)),
          };
          setVisits(0);
        }
        setResult({
          key,
          summary: recorded.current.summary,
          shot: await work.shoot(position, unit, palette),
        });
      }, asked.current !== key);
      asked.current = key;
    }, [key, position, palette]);
  }
  // A bitmap holds its memory until it is closed.
  useLayoutEffect(() => () => result?.shot.raster?.bitmap.close(), [result]);

  const turn = (way: 'turnBefore' | 'turnAfter') => (step: number) =>
    new Promise<number>((resolve) =>
      job.run(
        async (work, fresh) =>
          resolve(fresh || recorded.current?.key !== key ? step : await work[way](step)),
        false,
      ),
    );

  // While an edit is worked out, the last frame stays up rather than flashing to a bare maze.
  const current = result?.key === key ? result : undefined;
  const sameSize = result?.key.maze.rows === maze.rows && result.key.maze.cols === maze.cols;
  const showing =
    current ?? (sameSize && (job.state === 'busy' || job.state === 'idle') ? result : undefined);
  const scene = showing ? { ...showing.shot.scene, maze } : bareScene(maze);
  const board = (
    <div class="remote-board" aria-busy={job.state === 'busy'}>
      {isLarge(maze) ? (
        <CanvasBoard scene={scene} raster={showing?.shot.raster} store={store} />
      ) : (
        <Board scene={scene} store={store} />
      )}
      <Working job={job} visits={visits} onRetry={() => retry({})} />
    </div>
  );
  return {
    key,
    summary: current?.summary,
    shot: current?.shot,
    board,
    useFrameAt,
    turns: { turnBefore: turn('turnBefore'), turnAfter: turn('turnAfter') },
  };
}
