import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Finder } from '../../background/playing';
import { ifQuick } from '../../background/quick';
import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import type { Method } from '../../core/method';
import { bareScene, isLarge } from '../../drawing/scene';
import { pageLocale } from '../../i18n/paths';
import { Player, type Ask, type Cut, type Shot, type Summary } from '../../recording/player';
import { record, type Run, type RunOptions } from '../../recording/run';
import type { MazeStore } from '../../state/maze-store';
import { Board } from '../board/Board';
import { useJob, Working } from '../controls/jobs';
import { useLanguage } from '../island/language';
import { LargeMazes, visitsAllowed } from './large-mazes';

interface Subject extends Cut {
  name: MethodName;
  options?: RunOptions;
  /** A run of the reader's own code, to show in place of the method's. */
  edited?: Run;
  /** A version of the method that only the page has, such as a mistake with its cure. */
  variant?: Method;
  fixedEnds?: boolean;
}

/** A run for a view to show, wherever it was worked out. */
export interface Feed {
  /** Changes whenever the run does. */
  key: object;
  /** Missing until a worker has recorded the run. */
  summary?: Summary;
  /** Asks for a moment, and gives it with its picture. Call it on every render. */
  useShot(ask: Ask): { shot?: Shot; board: JSX.Element };
  /** Finds a step, at once or when the worker has. */
  find<Way extends keyof Finder>(
    way: Way,
    given: Parameters<Finder[Way]>,
    then: (step: number) => void,
  ): void;
}

/** Runs a method on the page if that is quick, and otherwise in a worker, which sends one shot at a time. */
export function useFeed(store: MazeStore, subject: Subject): Feed {
  const { name, edited, variant, from, until } = subject;
  const { maze } = store;
  const language = useLanguage();
  const large = useContext(LargeMazes);
  const method = variant ?? ALL_METHODS[name];
  const options = { ...subject.options, maxVisits: visitsAllowed(maze, method, large) };

  const player = useMemo(() => {
    const quick = (maxVisits: number): Run[] => [record(maze, method, { ...options, maxVisits })];
    const run =
      edited ?? (variant ? quick(options.maxVisits) : ifQuick(maze, options.maxVisits, quick))?.[0];
    return run && new Player(run, language.wordingFor(name, method, !!edited), language, subject);
  }, [maze, name, subject.options, edited, variant]);

  const job = useJob();
  const [attempt, retry] = useState({});
  const dragged = !player && store.isDraft && isLarge(maze);
  const key = useMemo(
    () => ({ maze }),
    [maze, name, subject.options, edited, variant, dragged, attempt],
  );
  const [visits, setVisits] = useState(0);
  const [sent, setSent] = useState<{ key: typeof key; summary: Summary; shot: Shot }>();
  const recorded = useRef<{ key: object; summary: Summary }>();
  const asked = useRef<object>();
  const current = sent?.key === key ? sent : undefined;
  // A bitmap holds its memory until it is closed.
  useLayoutEffect(() => () => sent?.shot.raster?.bitmap.close(), [sent]);

  function askWorker(ask: Ask): void {
    const order = { maze, name, options, from, until, locale: pageLocale() };
    job.run(async (work, fresh) => {
      if (dragged) {
        const [summary, shot] = await work.sketch(order, large?.palette);
        return setSent({ key, summary, shot });
      }
      if (fresh || recorded.current?.key !== key) {
        const { proxy } = await import('../../background/runner');
        recorded.current = undefined;
        recorded.current = { key, summary: await work.start(order, proxy(setVisits)) };
        setVisits(0);
      }
      const { summary } = recorded.current;
      setSent({ key, summary, shot: await work.shoot(ask, large?.palette) });
    }, asked.current !== key);
    asked.current = key;
  }

  function useShot(ask: Ask): ReturnType<Feed['useShot']> {
    const asking = [key, ask.position, ask.view, ask.panels.join()];
    const local = useMemo(() => player?.shoot(ask), asking);
    useLayoutEffect(
      () => (player ? job.cancel('idle') : askWorker(ask)),
      [...asking, large?.palette],
    );

    // While an edit is worked out, the last shot stays up rather than flashing to a bare maze.
    const sameSize = sent?.key.maze.rows === maze.rows && sent.key.maze.cols === maze.cols;
    const stays = sameSize && (job.state === 'busy' || job.state === 'idle');
    const showing = local ?? (current || stays ? sent?.shot : undefined);
    const scene = useMemo(() => ({ ...bareScene(maze), ...showing?.scene }), [maze, showing]);
    const board = (
      <div class="run-board" aria-busy={job.state === 'busy'}>
        {large && isLarge(maze) ? (
          <large.Board {...{ scene, store }} marks={showing?.marks} raster={showing?.raster} />
        ) : (
          <Board {...{ scene, store }} fixedEnds={subject.fixedEnds} />
        )}
        <Working job={job} visits={visits} onRetry={() => retry({})} />
      </div>
    );
    return { shot: local ?? current?.shot, board };
  }

  return {
    key,
    summary: player?.summary ?? current?.summary,
    useShot,
    find(way, given, then) {
      if (player) return then(Reflect.apply(player[way], player, given));
      job.run(async (work, fresh) => {
        if (!fresh && recorded.current?.key === key) then(await work.find(way, given));
      }, false);
    },
  };
}
