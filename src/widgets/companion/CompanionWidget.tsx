import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { historyOf } from '../board/history';
import { Picture } from '../board/Picture';
import { IconButton } from '../controls/IconButton';
import { redrawn, shownBy } from '../island/figure';
import { island, useLanguage } from '../island/language';
import { Tally } from '../run/Tally';
import { goTo } from './places';
import { useProse } from './use-prose';

/** A figure's maze and sentence as they now stand, with its step buttons. */
function Mirror({ figure, speaks }: { figure: string; speaks: boolean }): JSX.Element | null {
  const { transport, companion, tools } = useLanguage();
  const [, redraw] = useState({});
  useLayoutEffect(() => redrawn.watch(() => redrawn.value === figure && redraw({})), [figure]);
  const scene = shownBy(figure, 'scene');
  if (!scene) return null;
  const shot = shownBy(figure, 'shot');
  const store = shownBy(figure, 'store');
  const restore = store && historyOf(store).restore;
  const step = (way: 'back' | 'forward'): JSX.Element => (
    <IconButton
      icon={way}
      label={transport[way]}
      enabled
      onPress={() => shownBy(figure, 'stepping')?.[way]()}
    />
  );
  return (
    <>
      <Picture scene={scene} />
      <div class="said" role={speaks ? 'status' : undefined}>
        {shot?.sentence}
        {shot?.totals.ending && <Tally totals={shot.totals} />}
      </div>
      <div class="choice">
        {shot && step('back')}
        {shot && step('forward')}
        <button type="button" onClick={() => goTo(figure)}>
          {companion.goTo}
        </button>
        {restore && (
          <button type="button" onClick={restore}>
            {tools.restore}
          </button>
        )}
      </div>
    </>
  );
}

/** The maze that the prose is about: in the margin, or over the page when a name or a phrase asks for it. */
export const CompanionWidget = island(() => {
  const { companion, notices } = useLanguage();
  const { margin, summons, dismiss } = useProse();
  const figure = summons?.figure ?? margin;
  return (
    <aside
      class={summons?.high ? 'companion high' : 'companion'}
      aria-label={companion.title}
      hidden={!figure}
    >
      {figure && <Mirror key={figure} figure={figure} speaks={!!summons} />}
      {summons?.stays && !margin && (
        <IconButton icon="close" label={notices.dismiss} enabled onPress={dismiss} />
      )}
    </aside>
  );
});
