import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { endAt } from '../../core/edits';
import type { Cell } from '../../core/maze';
import { fill } from '../../core/template';
import type { Scene } from '../../drawing/scene';
import { useLanguage } from '../island/language';

/** The invisible cells that take the focus and tell a screen reader what the picture shows. */
export function Cells({ scene, focus }: { scene: Scene; focus: Cell }): JSX.Element {
  const { board, concepts } = useLanguage();
  const { maze } = scene;
  const shift = scene.countFrom ?? 0;
  const places = useMemo(
    () => maze.mapCells((_, row, col) => fill(board.cell, { row: row + shift, col: col + shift })),
    [maze.rows, maze.cols, shift],
  );
  const route = new Set(scene.lines.route);

  const cells = maze.mapCells((cell, row, col) => {
    const end = endAt(maze, cell);
    const kind = end ?? (maze.isOpen(cell) ? 'open' : 'wall');
    const tile = route.has(cell) ? 'route' : scene.tiles.get(cell);
    let name = `${places[row][col]}: ${concepts[kind]}`;
    if (tile) name += `, ${concepts[tile]}`;
    if (cell === scene.current) name += `, ${concepts.current}`;
    if (cell === scene.tried) name += `, ${concepts.tried}`;
    if (scene.labels.has(cell)) name += `, ${scene.labels.get(cell)}`;
    const marks = scene.marks && (scene.marks.get(cell) ?? []).join(' ');
    if (marks) name += `, ${marks}`;
    return (
      <div
        role="gridcell"
        data-row={row}
        data-col={col}
        data-kind={kind}
        data-marks={marks}
        aria-label={name}
        tabIndex={cell === focus ? 0 : -1}
      />
    );
  });
  return (
    <>
      {cells.map((row) => (
        <div role="row">{row}</div>
      ))}
    </>
  );
}
