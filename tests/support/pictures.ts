import { Drawing } from '../../src/debugging/drawing';

/** A recording's last picture as plain data: its walls as rows, and each layer's shape and cells. */
export function lastPicture(recording, code, corrections) {
  const drawing = new Drawing(recording, code, corrections);
  const picture = drawing.pictureAt(recording.length - 1);
  if (!picture) return undefined;
  const { rows, layers } = picture;
  const walls = rows.map((cells, row) =>
    cells.map((_, col) => (drawing.isWall(rows, row, col) ? '#' : '.')).join(''),
  );
  const named = layers.flatMap(({ names, shape, cells }) => {
    const written = cells.map(({ row, col }) => `${row}${col}`);
    const text = `${shape} ${(shape === 'line' ? written : written.sort()).join(' ')}`.trim();
    return names.map((name) => [name, text]);
  });
  return { walls, ...Object.fromEntries(named) };
}
