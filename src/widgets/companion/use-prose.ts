import { useLayoutEffect, useState } from 'preact/hooks';
import { namedCell } from '../island/figure';
import { figureForMargin, isInView, isMazeInView, subjectOf } from './places';

/** A figure that the prose has asked for, while its own maze is out of sight. */
export interface Summons {
  figure: string;
  /** The name or the phrase that asked. The summons ends when that is scrolled away. */
  by: Element;
  /** Whether it should keep to the top of a narrow window, since the reader's finger is low down. */
  high: boolean;
  /** Whether it was pressed for, and so stays when the pointer leaves. */
  stays: boolean;
}

interface Prose {
  margin?: string;
  summons?: Summons;
  dismiss(): void;
}

/** Listens to the lesson's cell names and phrases, and to its scrolling. */
export function useProse(): Prose {
  const [margin, setMargin] = useState<string>();
  const [summons, setSummons] = useState<Summons>();
  function dismiss(): void {
    setSummons(undefined);
    namedCell.set(undefined);
  }

  useLayoutEffect(() => {
    function summon(element: Element, stays: boolean): string | undefined {
      const figure = subjectOf(element);
      const high = element.getBoundingClientRect().top > innerHeight / 2;
      setSummons(
        figure && !isMazeInView(figure) ? { figure, by: element, high, stays } : undefined,
      );
      return figure;
    }
    function point(name: Element, stays: boolean): void {
      const [row, col] = name.textContent.match(/\d+/g)?.map(Number) ?? [];
      const figure = summon(name, stays);
      namedCell.set(figure ? { figure, row, col } : undefined);
    }
    async function perform(phrase: HTMLElement): Promise<void> {
      namedCell.set(undefined);
      const figure = summon(phrase, true);
      if (figure) (await import('./deeds')).perform(phrase, figure);
    }

    const listening = new AbortController();
    const on = <Kind extends Event>(
      types: string,
      selector: string,
      act: (element: HTMLElement, event: Kind) => void,
    ): void => {
      for (const type of types.split(' ')) {
        const listener = (event: Event): void => {
          const element = (event.target as Element).closest?.<HTMLElement>(selector);
          if (element) act(element, event as Kind);
        };
        addEventListener(type, listener, listening);
      }
    };
    let pressed: Element | undefined;
    // A finger that passes over a name may only be scrolling.
    on<PointerEvent>('pointerover focusin', '.cell-name', (name, { pointerType }) => {
      if (pointerType !== 'touch' && name !== pressed) point(name, false);
    });
    on('pointerout focusout', '.cell-name', (name) => {
      if (name === pressed) return;
      namedCell.set(undefined);
      setSummons((summons) => (summons?.stays ? summons : undefined));
    });
    on('click', '.cell-name', (name) => point((pressed = name), true));
    on('click', '.deed', perform);
    on<KeyboardEvent>('keydown', '.deed', (phrase, event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      perform(phrase);
    });
    on<KeyboardEvent>('keydown', 'html', (_, { key }) => key === 'Escape' && dismiss());
    on('click', 'main', (_, { target }) => {
      if ((target as Element).closest('.cell-name, .deed, .undo-deed')) return;
      pressed = undefined;
      dismiss();
    });

    function follow(): void {
      setMargin(figureForMargin());
      setSummons((summons) =>
        summons && isInView(summons.by) && !isMazeInView(summons.figure) ? summons : undefined,
      );
    }
    for (const type of ['scroll', 'resize']) addEventListener(type, follow, listening);
    addEventListener('toggle', follow, { signal: listening.signal, capture: true });
    follow();
    return () => listening.abort();
  }, []);

  return { margin, summons, dismiss };
}
