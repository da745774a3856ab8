import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../state/links';
import type { MazeStore } from '../../state/maze-store';
import { currentVisit, watchVisit, type Visit } from '../../state/visit';

export const FigureName = createContext<string | undefined>(undefined);

/** What one part of a figure shows. A `maze` is shown in place of the store's. */
type Shown = Partial<Pick<Link, 'maze' | 'setup' | 'texts'>> & {
  store?: MazeStore;
  picture?: RefObject<Painted>;
  stepping?: Stepping;
};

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
}

function partsOf(figure: string): Shown[] {
  return [...parts].flatMap(([{ current }, owner]) => (owner === figure && current) || []);
}

export function picturesOf(figure: string): Painted[] {
  return partsOf(figure).flatMap(({ picture }) => picture?.current ?? []);
}

export function steppingOf(figure: string): Stepping | undefined {
  return partsOf(figure).find(({ stepping }) => stepping)?.stepping;
}

/** A figure as it stands. */
export function stateOf(figure: string): Link & { store?: MazeStore } {
  const shown = partsOf(figure);
  const store = shown.find((part) => part.store)?.store;
  return {
    figure,
    store,
    maze: shown.find((part) => part.maze)?.maze ?? store?.maze,
    setup: Object.assign({}, ...shown.map(({ setup }) => setup)),
    texts: Object.assign({}, ...shown.map(({ texts }) => texts)),
  };
}

/** The link that the page is showing. A first render must match the built page, so it has none. */
export function usePageVisit(): Visit | undefined {
  const [visit, setVisit] = useState<Visit>();
  useLayoutEffect(() => {
    const refresh = (): void => setVisit(currentVisit());
    refresh();
    return watchVisit(refresh);
  }, []);
  return visit;
}

/** The link that the page is showing, if it is to this figure. */
export function useVisit(): Visit | undefined {
  const visit = usePageVisit();
  return visit?.figure === useContext(FigureName) ? visit : undefined;
}
