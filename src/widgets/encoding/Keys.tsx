import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../core/maze';
import { fill } from '../../core/template';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import { cellName } from '../../i18n/cell-names';
import type { MazeStore } from '../../state/maze-store';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';
import { Lens } from './Lens';
import { useProbe } from './probe';

/** Each way of naming a cell: the sum as it would be written, and its value. */
const SCHEMES = {
  glued: (row: number, col: number) => [`"${row}" + "${col}"`, `"${row}${col}"`],
  comma: (row: number, col: number) => [`"${row}" + "," + "${col}"`, `"${row},${col}"`],
  index: (row: number, col: number, cols: number) => [
    `${row} * ${cols} + ${col}`,
    `${row * cols + col}`,
  ],
};

type Scheme = keyof typeof SCHEMES;

/** Which cells get the same key. */
export function Keys({ store: { maze } }: { store: MazeStore }): JSX.Element {
  const { encoding, count } = useLanguage(ENCODING_WORDS);
  const { keys } = encoding;
  const [scheme, setScheme] = useState<Scheme>('glued');
  const probe = useProbe(maze, { row: 1, col: 11 });

  const owners = new Map<string, Cell[]>();
  const labels = new Map<Cell, string>();
  maze.mapCells((cell, row, col) => {
    const [, key] = SCHEMES[scheme](row, col, maze.cols);
    labels.set(cell, key.replaceAll('"', ''));
    owners.set(key, [...(owners.get(key) ?? []), cell]);
  });
  const [sum, key] = SCHEMES[scheme](probe.row, probe.col, maze.cols);
  const twins = owners.get(key)?.filter((cell) => cell !== probe.cell) ?? [];
  const clashing = [...owners.values()].filter((cells) => cells.length > 1).flat();

  const schemes = Object.keys(SCHEMES) as Scheme[];
  const controls = (
    <Choice label={keys.legend} keys={schemes} names={keys} chosen={scheme} onChoose={setScheme} />
  );
  return (
    <Lens maze={maze} probe={probe} twins={twins} labels={labels} controls={controls}>
      <code class={twins.length > 0 ? 'mistaken' : 'right'}>
        {sum} → {key}
      </code>
      <p>
        {twins.length > 0
          ? fill(keys.clash, { cell: cellName(maze, probe.cell), twin: cellName(maze, twins[0]) })
          : keys.unique}
      </p>
      <p>{fill(keys.total, { cells: count(clashing.length, 'cell') })}</p>
    </Lens>
  );
}
