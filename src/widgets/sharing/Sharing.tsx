import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { FigureName } from '../island/figure';
import { useLanguage } from '../island/language';
import { isInTextBox } from '../island/typing';

type Action = 'paste' | 'share' | 'playground';

/**
 * The ways in and out of a figure. Their code is fetched when one is used. The playground has its
 * own way to paste, and so takes `shareOnly`.
 */
export function Sharing({ shareOnly }: { shareOnly?: boolean }): JSX.Element {
  const { sharing } = useLanguage();
  const figure = useContext(FigureName) as string;
  const root = useRef<HTMLDivElement>(null);
  const actions: Action[] = shareOnly ? ['share'] : ['paste', 'share', 'playground'];
  const act = async (action: Action, pasted?: string | File): Promise<void> =>
    (await import('./actions')).ACTIONS[action](figure, pasted);

  useLayoutEffect(() => {
    if (shareOnly) return;
    root.current?.closest('figure')?.addEventListener('paste', (event) => {
      const data = event.clipboardData;
      if (!isInTextBox(event)) act('paste', data?.getData('text') || data?.files[0]);
    });
  }, []);

  return (
    <div ref={root} class="sharing">
      {actions.map((action) => (
        <button type="button" onClick={() => act(action)}>
          {sharing[action]}
        </button>
      ))}
    </div>
  );
}
