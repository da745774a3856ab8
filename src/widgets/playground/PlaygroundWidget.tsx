import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isSolver, SOLVER_NAMES, type SolverName } from '../../core/solvers';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { Setup } from '../../state/links';
import { loadSetup, saveSetup } from '../../state/playground';
import type { MazeSource } from '../../state/saved-mazes';
import { CanvasBoard } from '../canvas/CanvasBoard';
import { usePalette } from '../canvas/use-palette';
import { Comparison } from '../comparison/Comparison';
import { Importer } from '../importing/Importer';
import { LargeMazes } from '../run/large-mazes';
import { Check } from './Check';
import { Export } from './Export';
import { Generator } from './Generator';
import { Settings } from './Settings';
import { Solve } from './Solve';
import { Walk } from './Walk';
import { Choice } from '../controls/Choice';
import { useShown, useVisit } from '../island/figure';
import { island, useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';
import { useStateFor } from '../island/use-state-for';

const TABS = ['solve', 'compare', 'check', 'walk', 'write'] as const;

/** The ways to give the playground a maze. */
export const BringWidget = island(({ maze }: { maze: MazeSource }) => {
  const [store, root] = useMaze(maze);
  return (
    <div ref={root} class="bring">
      <Importer store={store} />
      <Generator store={store} />
      <a href="#work">{useLanguage(PLAYGROUND_WORDS).playground.onward}</a>
    </div>
  );
});

/** All that can be done with it. */
export const PlaygroundWidget = island(({ maze }: { maze: MazeSource }) => {
  const { tabs } = useLanguage(PLAYGROUND_WORDS).playground;
  const [store, root] = useMaze(maze, 0);
  const palette = usePalette();
  const large = useMemo(() => ({ Board: CanvasBoard, palette }), [palette]);
  const visit = useVisit();
  const linked = visit?.setup;
  const linkedTab = TABS.find((tab) => tab === linked?.tab) ?? (linked?.rival && 'compare');
  const [tab, setTab] = useStateFor<(typeof TABS)[number]>(linked, linkedTab || 'solve');

  const [own, setOwn] = useState<Setup>({});
  useLayoutEffect(() => setOwn(loadSetup()), [linked]);
  const [changes, setChanges] = useStateFor<Setup>(linked, {});
  const setup = { ...(linked ?? own), ...changes };
  function onChange(change: Setup): void {
    setChanges({ ...changes, ...change });
    if (!visit?.guest) saveSetup(change);
  }

  // The step of a link is sought once, not again by each view that opens later.
  const [opened, setOpened] = useStateFor(linked, linked);
  useEffect(() => linked && setOpened(undefined), [linked]);

  const name: SolverName = isSolver(setup.method) ? setup.method : 'breadth-first';
  const rival: SolverName = isSolver(setup.rival)
    ? setup.rival
    : name === 'backtracking'
      ? 'breadth-first'
      : 'backtracking';
  const { directions, restoreMarks, countFrom, format } = setup;
  const options = useMemo(
    () => ({ directions, restoreMarks, countFrom, format }),
    [directions, restoreMarks, countFrom, format],
  );
  useShown({ setup: { ...options, tab: tab === 'solve' || tab === 'compare' ? undefined : tab } });

  return (
    <div ref={root} class="playground">
      <div class="tabs">
        <Choice label={tabs.label} keys={TABS} names={tabs} chosen={tab} onChoose={setTab} />
      </div>
      {(tab === 'solve' || tab === 'compare') && (
        <Settings
          name={name}
          setup={{ ...setup, rival: tab === 'compare' ? rival : undefined }}
          withMethod={tab === 'solve'}
          onChange={onChange}
        />
      )}
      <LargeMazes.Provider value={large}>
        {tab === 'solve' && <Solve {...{ store, name, options, opened, setup, onChange }} />}
        {tab === 'compare' && (
          <Comparison
            choices={SOLVER_NAMES}
            {...{ store, options, opened }}
            isTool
            names={[name, rival]}
            onNames={([method, rival]) => onChange({ method, rival })}
          />
        )}
      </LargeMazes.Provider>
      {tab === 'check' && <Check maze={store.maze} />}
      <Walk
        maze={store.maze}
        countFrom={countFrom}
        shown={tab === 'walk'}
        unasked={tab === linkedTab}
      />
      {tab === 'write' && <Export maze={store.maze} first={visit?.setup.writeAs} />}
    </div>
  );
});
