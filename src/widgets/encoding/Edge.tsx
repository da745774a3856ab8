import type { JSX } from 'preact';
import { COMPASS } from '../../core/directions';
import { numberAt } from '../../core/formats/rows';
import { fill } from '../../core/template';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import { cellName } from '../../i18n/cell-names';
import type { MazeStore } from '../../state/maze-store';
import { useLanguage } from '../island/language';
import { useCodeLanguage } from '../listing/code-files';
import { Lens } from './Lens';
import { lookUp, useProbe } from './probe';

/** What four languages do when a neighbour lies past the edge. */
export function Edge({ store: { maze } }: { store: MazeStore }): JSX.Element {
  const { encoding, directions } = useLanguage(ENCODING_WORDS);
  const { edge } = encoding;
  const language = useCodeLanguage();
  const probe = useProbe(maze, { row: 0, col: 1 });
  const direction = COMPASS.findLast(
    ({ row, col }) => !maze.contains({ row: probe.row + row, col: probe.col + col }),
  );
  if (!direction) {
    return (
      <Lens maze={maze} probe={probe} twins={[]}>
        <p>{edge.inside}</p>
      </Lens>
    );
  }

  const row = probe.row + direction.row;
  const col = probe.col + direction.col;
  const wraps = row < 0 || col < 0;
  const far = maze.cellAt((row + maze.rows) % maze.rows, (col + maze.cols) % maze.cols);
  const throws = (error: string): string => fill(edge.throws, { error });
  const effects = {
    Python: wraps
      ? fill(edge.wraps, { value: numberAt(maze, far), cell: cellName(maze, far) })
      : throws('IndexError'),
    TypeScript: direction.row === 0 ? edge.gives : throws('TypeError'),
    Java: throws('ArrayIndexOutOfBoundsException'),
    'C, C++': edge.unchecked,
  };
  return (
    <Lens maze={maze} probe={probe} twins={wraps && language === 'python' ? [far] : []}>
      <p>{fill(edge.outside, { direction: directions[direction.name] })}</p>
      <code class="mistaken">{lookUp(maze, { row, col })}</code>
      <dl>
        {Object.entries(effects).flatMap(([name, effect]) => [<dt>{name}</dt>, <dd>{effect}</dd>])}
      </dl>
    </Lens>
  );
}
