// Slow, obvious answers for costs, several ends and other moves. They share no code with src/.
import { STEPS } from './reference';

const KNIGHT = [1, -1].flatMap((a) =>
  [2, -2].flatMap((b) => [
    [a, b],
    [b, a],
  ]),
);
const FOUR = ['east', 'south', 'west', 'north'];

const cellsOf = (rows) => rows.flatMap((values, row) => values.map((_, col) => [row, col]));

/** Every move from a cell, as the cells that it enters. */
export function movesFrom(rows, [row, col], { moves, directions = FOUR }) {
  return (moves === 'knight' ? KNIGHT : directions.map((name) => STEPS[name]))
    .map(([down, across]) => {
      if (moves !== 'rolling')
        return rows[row + down]?.[col + across] >= 0 ? [[row + down, col + across]] : [];
      const entered = [];
      for (let r = row + down, c = col + across; rows[r]?.[c] > 0; r += down, c += across)
        entered.push([r, c]);
      return entered;
    })
    .filter((entered) => entered.length > 0);
}

export function isExit(rows, [row, col], { exits }) {
  if (!exits) return rows[row][col] === 888;
  const onBorder = [0, rows.length - 1].includes(row) || [0, rows[0].length - 1].includes(col);
  return onBorder && rows[row][col] > 0 && rows[row][col] !== 8;
}

export const costOf = (entered, costs) =>
  entered.reduce((sum, [row, col]) => sum + costs[row][col], 0);

/** The least total of `price` over the moves of a route, or Infinity: relaxes until nothing changes. */
export function least(rows, options, price) {
  const best = new Map(
    cellsOf(rows)
      .filter(([r, c]) => rows[r][c] === 8)
      .map((cell) => [`${cell},0`, 0]),
  );
  for (let changed = true; changed;) {
    changed = false;
    for (const [key, total] of [...best]) {
      const [row, col, broken] = key.split(',').map(Number);
      for (const entered of movesFrom(rows, [row, col], options)) {
        const [r, c] = entered.at(-1);
        const walls = broken + +(rows[r][c] === 0);
        const next = `${r},${c},${walls}`;
        if (walls > (options.breakWalls ?? 0) || best.get(next) <= total + price(entered)) continue;
        best.set(next, total + price(entered));
        changed = true;
      }
    }
  }
  return Math.min(
    ...[...best]
      .filter(([key]) => isExit(rows, key.split(',').map(Number), options))
      .map(([, total]) => total),
  );
}

/** Gives each open cell the smallest label beside it until nothing changes, and counts the labels. */
export function regionSizes(rows, directions = FOUR) {
  const open = cellsOf(rows).filter(([r, c]) => rows[r][c] > 0);
  const labels = new Map(open.map((cell, index) => [`${cell}`, index]));
  for (let round = 0; round < open.length; round++) {
    for (const cell of open) {
      for (const [next] of movesFrom(rows, cell, { directions }).filter(([next]) =>
        labels.has(`${next}`),
      )) {
        const label = Math.min(labels.get(`${cell}`), labels.get(`${next}`));
        labels.set(`${cell}`, label).set(`${next}`, label);
      }
    }
  }
  return [...Map.groupBy(labels.values(), (label) => label).values()]
    .map(({ length }) => length)
    .sort((a, b) => b - a);
}
