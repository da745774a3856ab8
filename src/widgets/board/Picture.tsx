import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { endAt } from '../../core/edits';
import { layersOf, rulesOf, type Layer } from '../../drawing/layers';
import type { Scene } from '../../drawing/scene';
import { GLYPHS, UNIT } from '../../drawing/shapes';
import { useShown } from '../island/figure';

/** The cells that a picture spans and the margin for its row and column numbers, in cells. */
export function extentOf({ maze, ring }: Scene, axes: boolean = true): Extent {
  const pad = ring ? 1 : 0;
  const rows = maze.rows + 2 * pad;
  const cols = maze.cols + 2 * pad;
  // In sixteenths of a cell, which keeps every coordinate short.
  const margin = axes ? Math.round((Math.max(rows + cols, 14) * 4) / 9) / 16 : 0;
  return { rows, cols, pad, margin, width: cols + margin, height: rows + margin };
}

export type Extent = Record<'rows' | 'cols' | 'pad' | 'margin' | 'width' | 'height', number>;

interface Props {
  scene: Scene;
  axes?: boolean;
  /** Whether it is one of its figure's own pictures, which a teacher can save, and not a thumbnail. */
  main?: boolean;
  /** More to draw, over the tiles and under everything else. */
  children?: ComponentChildren;
}

/** Paints a scene as SVG. It is only a picture: the board lays the accessible grid over it. */
export function Picture({ scene, axes = true, main, children }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  useShown({ picture: main ? svg : undefined });
  const { maze, labels, current } = scene;
  const extent = extentOf(scene, axes);
  const corner = -(extent.pad + extent.margin) * UNIT;
  const look = labels.size > 0 || scene.arrows ? 'labelled' : '';
  const at = current === undefined ? undefined : maze.positionOf(current);
  const label = (cell: number, text: string, kind: string): JSX.Element => {
    const { row, col } = maze.positionOf(cell);
    const x = (col + 0.5) * UNIT;
    const [first, second] = text.split(' ');
    const size = second ? 'stacked' : (['', '', '', 'long'][text.length] ?? 'longer');
    return (
      <text key={cell} class={`${kind} ${size}`} x={x} y={(row + (second ? 0.38 : 0.5)) * UNIT}>
        {first}
        {second && (
          <tspan x={x} dy="5.8">
            {second}
          </tspan>
        )}
      </text>
    );
  };
  const layers = layersOf(scene);
  const paint = (part: Layer['part']): JSX.Element[] =>
    layers
      .filter((layer) => layer.part === part)
      .map(({ concept, path }) => <path key={concept} class={`${concept} ${part}`} d={path} />);
  const kindOf = (cell: number): string => {
    const end = endAt(maze, cell);
    if (end) return `on-end ${end}`;
    if (!maze.isOpen(cell)) return maze.contains(maze.positionOf(cell)) ? 'on-wall' : 'faint';
    return scene.ring === 'drawn' && !scene.tiles.has(cell) ? 'faint' : '';
  };

  return (
    <svg
      ref={svg}
      class={`picture ${look}`}
      viewBox={`${corner} ${corner} ${extent.width * UNIT} ${extent.height * UNIT}`}
      aria-hidden="true"
    >
      <rect class="open tile" width={maze.cols * UNIT} height={maze.rows * UNIT} />
      <g>{paint('tile')}</g>
      <path class="rules" d={rulesOf(scene)} />
      {children}
      <g>{paint('glyph')}</g>
      {at && (
        <path
          class="current glyph"
          d={`M0 0${GLYPHS.current}`}
          style={{ translate: `${at.col * UNIT}px ${at.row * UNIT}px` }}
        />
      )}
      <g class="labels">{[...labels].map(([cell, text]) => label(cell, text, kindOf(cell)))}</g>
      <g>{paint('over')}</g>
      {axes && <Axes extent={extent} scene={scene} />}
    </svg>
  );
}

function Axes({ extent, scene }: { extent: Extent; scene: Scene }): JSX.Element {
  const { maze, countFrom = 0 } = scene;
  const ring = scene.ring === 'drawn' ? 1 : 0;
  const every = Math.max(extent.rows, extent.cols) > 16 ? 5 : 1;
  const edge = -(extent.pad + extent.margin * 0.55) * UNIT;
  const ticks = (length: number): number[] =>
    Array.from({ length: length + 2 * ring }, (_, index) => index - ring + countFrom).filter(
      (tick) => tick % every === 0,
    );
  const centre = (tick: number): number => (tick - countFrom + 0.5) * UNIT;
  return (
    <g class="axes" font-size={extent.margin * UNIT * 0.6}>
      {ticks(maze.rows).map((row) => (
        <text x={edge} y={centre(row)}>
          {row}
        </text>
      ))}
      {ticks(maze.cols).map((col) => (
        <text x={centre(col)} y={edge}>
          {col}
        </text>
      ))}
    </g>
  );
}
