import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Maze, type Cell, type Position } from '../../core/maze';
import { AMBIGUOUS, FLOORS, isAmong } from '../../core/reading/conventions';
import { fill } from '../../core/template';
import type { Drawing, Picture } from '../../debugging/drawing';
import { RETURNED } from '../../debugging/events';
import { symbolOf, widthOf } from '../../debugging/grids';
import type { Layer, Spot } from '../../debugging/layers';
import { bareScene, type Scene } from '../../drawing/scene';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { Board } from '../board/Board';
import { useLanguage } from '../island/language';
import { pathOf, swatchOf, type Shape } from './overlays';

/** Past this many cells a side, a label could not be read. */
const LARGEST_LABELLED = 26;
/** Past this many, nor could an arrow. */
const LARGEST_WITH_ARROWS = 40;
const COLOURS = 6;
const BOTTOM_UP: Shape[] = ['fill', 'inset', 'waiting', 'arrows', 'line', 'calls', 'spot'];

type Shown = Omit<Layer, 'shape'> & { shape: Shape; colour: number };

interface Props {
  drawing: Drawing;
  picture: Picture;
  chosen?: Position;
  onChoose(cell: Position): void;
}

const moved = <At extends Position>(cell: At, by: number): At => ({
  ...cell,
  row: cell.row + by,
  col: cell.col + by,
});

/** A picture whose cells are counted from the first that is drawn. Its rows stay as the program has them. */
function movedBack(picture: Picture, by: number): Picture {
  if (by === 0) return picture;
  const back = (cells: Spot[]): Spot[] =>
    cells.map((cell) => ({ ...moved(cell, -by), target: cell.target && moved(cell.target, -by) }));
  const { layers, indexed, calls } = picture;
  return {
    ...picture,
    layers: layers.map((layer) => ({ ...layer, cells: back(layer.cells) })),
    indexed: back(indexed),
    calls: calls && { ...calls, cells: back(calls.cells) },
  };
}

function sceneOf(
  { drawing, picture: { rows: whole, indexed }, chosen }: Omit<Props, 'onChoose'>,
  layers: Layer[],
  drawn: Shown[],
  hasRing: boolean,
): Scene {
  const { first } = drawing;
  const rows = whole.slice(first).map((cells) => cells.slice(first));
  const size = { rows: rows.length, cols: widthOf(rows) };
  // The program's ends are not known, unless a variable or a letter shows them.
  const maze = new Maze(
    size,
    { entrance: [], exit: [] },
    (row, col) => !drawing.isWall(whole, row + first, col + first),
  );
  const near = (value: number, length: number): number => Math.max(-1, Math.min(value, length));
  const cellOf = ({ row, col }: Position): Cell =>
    maze.cellAt(near(row, maze.rows), near(col, maze.cols));
  const scene: Scene = {
    ...bareScene(maze),
    ring: hasRing ? 'reserved' : undefined,
    marks: new Map(),
    countFrom: first,
  };
  const last = indexed.find((cell) => !maze.contains(cell)) ?? indexed.at(-1);
  scene.tried = last && cellOf(last);
  scene.named = chosen && cellOf(chosen);
  if (Math.max(size.rows, size.cols) > LARGEST_LABELLED * 3) return scene;

  for (const { names, cells } of layers) {
    for (const cell of new Set(cells.filter((at) => maze.contains(at)).map(cellOf)))
      scene.marks?.set(cell, [
        ...new Set([
          ...(scene.marks.get(cell) ?? []),
          ...names.filter((name) => !name.includes('[')),
        ]),
      ]);
  }
  if (Math.max(size.rows, size.cols) > LARGEST_LABELLED) return scene;
  // A maze of two values says all that it has to in its walls.
  const isPlain = drawing.walls.choices.filter((symbol) => /^\d+$/.test(symbol)).length <= 2;
  maze.mapCells((cell, row, col) => {
    const symbol = symbolOf(rows[row][col]);
    const isFloor =
      isAmong([...FLOORS, 'empty', 'floor', 'free', 'null'], symbol) ||
      (isAmong(AMBIGUOUS, symbol) && (isPlain || drawing.walls.symbols.length > 0));
    if (maze.isOpen(cell) && !isFloor)
      scene.labels.set(cell, symbol.slice(0, 4).replaceAll(' ', ''));
  });
  // One layer gives the numbers. One value in every cell is only a mark.
  const labelled = drawn.find(({ cells }) => cells.some(({ label }) => label !== cells[0].label));
  for (const { label, ...cell } of labelled?.cells ?? [])
    if (label) scene.labels.set(cellOf(cell), label.replaceAll(' ', ''));
  return scene;
}

/** The program's maze, with each variable that holds cells as a layer that can be switched off. */
export function ProgramPicture({ drawing, onChoose, ...given }: Props): JSX.Element {
  const { first } = drawing;
  const picture = movedBack(given.picture, first);
  const chosen = given.chosen && moved(given.chosen, -first);
  const words = useLanguage(DEBUGGER_WORDS).debugging;
  const [off, setOff] = useState<string[]>([]);
  // A name keeps its colour for the whole run, and the first to fill cells keeps the whole cell.
  const colours = useMemo(() => new Map<string, number>(), [drawing]);
  const hasRing = useMemo(() => drawing.leavesTheGrid(), [drawing]);

  const calls = picture.calls && {
    names: [`${picture.calls.name}()`],
    shape: 'calls' as const,
    cells: picture.calls.cells,
  };
  const all = [...picture.layers, ...(calls ? [calls] : [])];
  for (const { names } of all.toSorted((a, b) => +(a.shape === 'spot') - +(b.shape === 'spot'))) {
    const known = names.map((name) => colours.get(name)).find((colour) => colour !== undefined);
    const colour = known ?? new Set(colours.values()).size;
    for (const name of names) if (!colours.has(name)) colours.set(name, colour);
  }
  let fills = 0;
  const hasArrows = Math.max(picture.rows.length, widthOf(picture.rows)) <= LARGEST_WITH_ARROWS;
  const layers: Shown[] = all
    .map((layer) => ({
      ...layer,
      shape: layer.shape === 'arrows' && !hasArrows ? ('fill' as const) : layer.shape,
      colour: colours.get(layer.names[0]) ?? 0,
    }))
    .sort((a, b) => a.colour - b.colour)
    .map((layer) =>
      layer.shape === 'fill' && !off.includes(layer.names[0]) && fills++ > 0
        ? { ...layer, shape: 'inset' }
        : layer,
    );
  const drawn = layers.filter(({ names }) => !names.some((name) => off.includes(name)));
  const scene = sceneOf({ drawing, picture, chosen }, picture.layers, drawn, hasRing);
  const { maze } = scene;
  const inside = (cells: Layer['cells']): Layer['cells'] =>
    cells.map((cell) =>
      maze.contains(cell)
        ? cell
        : {
            ...cell,
            row: Math.max(-1, Math.min(cell.row, maze.rows)),
            col: Math.max(-1, Math.min(cell.col, maze.cols)),
          },
    );
  const classOf = ({ shape, colour }: Shown): string => `layer ${shape} colour-${colour % COLOURS}`;

  return (
    <div class="program-picture">
      <Board scene={scene} onChoose={(cell) => onChoose(moved(maze.positionOf(cell), first))}>
        {drawn
          .toSorted((a, b) => BOTTOM_UP.indexOf(a.shape) - BOTTOM_UP.indexOf(b.shape))
          .map((layer) => (
            <path class={classOf(layer)} d={pathOf(layer.shape, inside(layer.cells))} />
          ))}
      </Board>
      <div class="layers" role="group" aria-label={words.layers}>
        {layers.map((layer) => {
          const { names } = layer;
          const isOn = drawn.includes(layer);
          return (
            <label key={names[0]} title={names.join(', ')}>
              <input
                type="checkbox"
                checked={isOn}
                onChange={() =>
                  setOff(isOn ? [...off, ...names] : off.filter((name) => !names.includes(name)))
                }
              />
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path class={classOf(layer)} d={swatchOf(layer.shape)} />
              </svg>
              {names[0] === RETURNED ? words.returns : names[0]}
            </label>
          );
        })}
        {picture.leftBy && <small>{fill(words.leftBy, { name: picture.leftBy })}</small>}
      </div>
    </div>
  );
}
