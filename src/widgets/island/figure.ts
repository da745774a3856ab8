import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Position } from '../../core/maze';
import type { Scene } from '../../drawing/scene';
import type { Shot } from '../../recording/player';
import type { Link, Setup } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { pageVisit, type Visit } from '../../state/visit';
import { Watched } from '../../state/watched';
import { useWatched } from './use-watched';

export const FigureName = createContext<string | undefined>(undefined);

/** What one part of a figure shows. A `maze` is shown in place of the store's. */
type Shown = Partial<Pick<Link, 'maze' | 'setup' | 'texts'>> & {
  store?: MazeStore;
  picture?: RefObject<Painted>;
  scene?: Scene;
  shot?: Shot;
  stepping?: Stepping;
  steer?(steering: Steering): void;
  /** Whether the reader has worked with it. */
  touched?: RefObject<boolean>;
};

/** Options and a place for a run. `at` is the nth step with a verb, in place of `step`. */
export interface Steering extends Setup {
  at?: [verb: string, nth: number];
  play?: boolean;
}

/** The name of the figure whose picture was last redrawn. */
export const redrawn = new Watched<string | undefined>(undefined);

/** The cell that the reader is pointing at in the prose, as that figure numbers it. */
export const namedCell = new Watched<(Position & { figure: string }) | undefined>(undefined);

export type Painted = SVGSVGElement | HTMLCanvasElement;
export type Stepping = Record<'start' | 'back' | 'forward', () => void>;

const parts = new Map<RefObject<Shown>, string | undefined>();

/** Each part says what it shows, so that a link or an embed can leave nothing out. */
export function useShown(shown: Shown): void {
  const figure = useContext(FigureName);
  const latest = useRef(shown);
  latest.current = shown;
  useLayoutEffect(() => {
    parts.set(latest, figure);
    return () => void parts.delete(latest);
  }, []);
  useLayoutEffect(() => shown.scene && redrawn.set(figure), [shown.scene]);
}

function partsOf(figure: string): Shown[] {
  return [...parts].flatMap(([{ current }, owner]) => (owner === figure && current) || []);
}

export function picturesOf(figure: string): Painted[] {
  return partsOf(figure).flatMap(({ picture }) => picture?.current ?? []);
}

/** One thing that a figure shows, from the first of its parts that has it. */
export function shownBy<Key extends keyof Shown>(figure: string, key: Key): Shown[Key] {
  return partsOf(figure).find((part) => part[key])?.[key];
}

/** A figure as it stands. */
export function stateOf(figure: string): Link & { store?: MazeStore } {
  const shown = partsOf(figure);
  const store = shownBy(figure, 'store');
  return {
    figure,
    store,
    maze: shownBy(figure, 'maze') ?? store?.maze,
    setup: Object.assign({}, ...shown.map(({ setup }) => setup)),
    texts: Object.assign({}, ...shown.map(({ texts }) => texts)),
  };
}

export function usePageVisit(): Visit | undefined {
  return useWatched(pageVisit, undefined);
}

/** The link that the page is showing, if it is to this figure. */
export function useVisit(): Visit | undefined {
  const visit = usePageVisit();
  return visit?.figure === useContext(FigureName) ? visit : undefined;
}
