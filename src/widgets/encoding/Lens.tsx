import type { ComponentChildren, JSX } from 'preact';
import type { Cell, Maze } from '../../core/maze';
import { bareScene } from '../../drawing/scene';
import { Board } from '../board/Board';
import { Announcer } from '../controls/Announcer';
import type { Probe } from './probe';

interface Props {
  maze: Maze;
  probe: Probe;
  /** Cells that a careless program takes for the probed one. */
  twins: Cell[];
  labels?: Map<Cell, string>;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** A maze to point at, beside what is true of the cell pointed at. */
export function Lens({
  maze,
  probe,
  twins,
  labels = new Map(),
  controls,
  children,
}: Props): JSX.Element {
  const scene = { ...bareScene(maze), labels, current: probe.cell };
  for (const cell of twins) scene.tiles.set(cell, 'twin');
  return (
    <div class="widget lens">
      <div class="stage">
        <Board scene={scene} onPoint={probe.point} onChoose={probe.point} />
      </div>
      <div class="desk">
        {controls}
        <Announcer class="findings">{children}</Announcer>
      </div>
    </div>
  );
}
