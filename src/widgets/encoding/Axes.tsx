import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import type { MazeStore } from '../../state/maze-store';
import { useLanguage } from '../island/language';
import { Lens } from './Lens';
import { lookUp, useProbe } from './probe';

/** Row and column against x and y. */
export function Axes({ store: { maze } }: { store: MazeStore }): JSX.Element {
  const { axes } = useLanguage(ENCODING_WORDS).encoding;
  const probe = useProbe(maze, { row: 2, col: 4 });
  const { row, col } = probe;
  const swapped = { row: col, col: row };
  const effect = row === col ? 'same' : maze.contains(swapped) ? 'swapped' : 'outside';
  return (
    <Lens maze={maze} probe={probe} twins={effect === 'swapped' ? [maze.cellAt(col, row)] : []}>
      <p>{fill(axes.right, { row, col })}</p>
      <code class="right">grid[y][x] → {lookUp(maze, probe)}</code>
      <p>{axes[effect]}</p>
      <code class="mistaken">grid[x][y] → {lookUp(maze, swapped)}</code>
    </Lens>
  );
}
