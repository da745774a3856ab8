import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { COMPASS, type DirectionName } from '../../core/directions';
import type { Maze } from '../../core/maze';
import { solve } from '../../core/solve';
import { fill } from '../../core/template';
import { bareScene, type Scene, isLarge } from '../../drawing/scene';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { cellName } from '../../i18n/cell-names';
import { levelMaze, walked } from '../../practice/walking';
import { loadLevels, saveLevel } from '../../state/playground';
import { Picture } from '../board/Picture';
import { CanvasBoard } from '../canvas/CanvasBoard';
import { Choice } from '../controls/Choice';
import { useShown } from '../island/figure';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';

const KEYS: Record<string, DirectionName> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
};
/** How far a finger travels for each move, in pixels. */
const STRIDE = 26;

/** The reader walks a maze, and then sees the walk against the shortest route. */
export function Walk({
  maze: own,
  countFrom,
  shown,
  unasked,
}: {
  maze: Maze;
  countFrom?: number;
  shown: boolean;
  /** Whether a link opened it, and not the reader. It then leaves the focus where it is. */
  unasked: boolean;
}): JSX.Element | null {
  const { playground, directions, count, list } = useLanguage(PLAYGROUND_WORDS);
  const words = playground.walk;
  const [mode, setMode] = useState<'own' | 'endless'>('own');
  const [level, setLevel] = useState(() => loadLevels().level);
  const maze = useMemo(() => (mode === 'own' ? own : levelMaze(level)), [mode, own, level]);
  const [held, setWalk] = useState({ maze, cells: [maze.entrance] });
  const walk = held.maze === maze ? held.cells : [maze.entrance];
  const here = walk[walk.length - 1];
  const arrived = here === maze.exit;
  // A large maze takes a while to solve, so that waits until the answer is needed.
  const solved = arrived || (shown && !isLarge(maze));
  const shortest = useMemo(
    () => (solved ? solve(maze, 'breadth-first').route : undefined),
    [maze, solved],
  );
  const field = useRef<HTMLDivElement>(null);
  const finger = useRef<[number, number]>();

  const move = (name: DirectionName): void =>
    setWalk((old) => ({
      maze,
      cells: walked(maze, old.maze === maze ? old.cells : [maze.entrance], name),
    }));

  function goTo(next: number): void {
    setLevel(next);
    saveLevel(next);
    field.current?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target === field.current && arrived && mode === 'endless')
      goTo(level + 1);
    if (!KEYS[event.key] || event.altKey) return;
    event.preventDefault();
    move(KEYS[event.key]);
  }

  function onPointerMove({ clientX, clientY, buttons, isPrimary }: PointerEvent): void {
    if (!finger.current || !buttons || !isPrimary) return;
    const [across, down] = [clientX - finger.current[0], clientY - finger.current[1]];
    if (Math.max(Math.abs(across), Math.abs(down)) < STRIDE) return;
    finger.current = [clientX, clientY];
    if (Math.abs(across) > Math.abs(down)) move(across > 0 ? 'east' : 'west');
    else move(down > 0 ? 'south' : 'north');
  }

  const route = useMemo(
    () => (arrived ? shortest?.map(({ row, col }) => maze.cellAt(row, col)) : undefined),
    [arrived, shortest],
  );
  useShown({ maze: shown ? maze : undefined });
  useLayoutEffect(() => {
    if (unasked && mode === 'own') return;
    field.current?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: 'nearest' });
  }, [shown, mode]);
  // It stays mounted behind the other tabs, so that a walk is not lost.
  if (!shown) return null;

  const { furthest } = loadLevels();
  const scene: Scene = {
    ...bareScene(maze),
    current: here,
    lines: route ? { route } : { trail: walk },
  };
  for (const cell of walk) scene.tiles.set(cell, 'visited');
  const values = {
    cell: cellName(maze, here, countFrom),
    moves: count(walk.length - 1, 'move'),
    shortest: (shortest?.length ?? 0) - 1,
    ways: list(
      COMPASS.filter((way) => maze.isOpen(maze.step(here, way))).map(
        ({ name }) => directions[name],
      ),
    ),
  };
  let sentence = walk.length === 1 ? words.help : words.position;
  if (arrived) sentence = walk.length === shortest?.length ? words.perfect : words.longer;

  return (
    <div class="widget walk" onKeyDown={onKeyDown}>
      <div
        ref={field}
        class="field-of-play"
        tabIndex={0}
        role="application"
        aria-label={words.help}
        onPointerDown={({ clientX, clientY }) => (finger.current = [clientX, clientY])}
        onPointerMove={onPointerMove}
      >
        {isLarge(maze) ? (
          <CanvasBoard scene={scene} />
        ) : (
          <Picture scene={scene} axes={false} main />
        )}
      </div>
      <div class="desk">
        <Choice
          label={words.mode}
          keys={['own', 'endless']}
          names={words.modes}
          chosen={mode}
          onChoose={setMode}
        />
        <p class="status narration" role="status">
          {mode === 'endless' &&
            `${fill(words.level, { level, rows: maze.rows, cols: maze.cols })} `}
          {fill(sentence, values)} {shortest?.length === 0 && words.noRoute}
        </p>
        <div class="pad">
          {COMPASS.map(({ name }) => (
            <IconButton
              icon={name}
              label={fill(words.go, { direction: directions[name] })}
              enabled={!arrived}
              onPress={() => move(name)}
            />
          ))}
        </div>
        <div class="choice">
          {arrived && mode === 'endless' && (
            <button type="button" class="primary" onClick={() => goTo(level + 1)}>
              {words.next}
            </button>
          )}
          <button type="button" onClick={() => setWalk({ maze, cells: [maze.entrance] })}>
            {words.again}
          </button>
          {mode === 'endless' && level > 1 && (
            <button type="button" onClick={() => goTo(1)}>
              {fill(words.backTo, { level: 1 })}
            </button>
          )}
          {mode === 'endless' && furthest > level && (
            <button type="button" onClick={() => goTo(furthest)}>
              {fill(words.backTo, { level: furthest })}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
