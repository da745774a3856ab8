// Slow, obvious answers worked out on plain rows. They share no code with src/.

export const STEPS = {
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
  north: [-1, 0],
  'south-east': [1, 1],
  'south-west': [1, -1],
  'north-west': [-1, -1],
  'north-east': [-1, 1],
};
export const EIGHT = Object.keys(STEPS);
const FOUR = EIGHT.slice(0, 4);

function find(rows, mark) {
  const row = rows.findIndex((values) => values.includes(mark));
  return [row, rows[row].indexOf(mark)];
}

function neighbours(rows, [row, col], order) {
  return order
    .map((name) => [row + STEPS[name][0], col + STEPS[name][1]])
    .filter(([r, c]) => rows[r]?.[c] > 0);
}

/** The fewest moves to the exit, or Infinity: relaxes every cell until nothing changes. */
export function shortestMoves(rows, order = FOUR) {
  const distance = rows.map((values) => values.map((value) => (value === 8 ? 0 : Infinity)));
  for (let changed = true; changed;) {
    changed = false;
    distance.forEach((values, row) =>
      values.forEach((_, col) => {
        for (const [r, c] of neighbours(rows, [row, col], order)) {
          if (distance[r][c] <= values[col] + 1) continue;
          distance[r][c] = values[col] + 1;
          changed = true;
        }
      }),
    );
  }
  const [row, col] = find(rows, 888);
  return distance[row][col];
}

/** Every route that does not cross itself, in the order that depth-first search meets them. */
export function* everyRoute(rows, order = FOUR, way = [find(rows, 8)]) {
  const [row, col] = way.at(-1);
  if (rows[row][col] === 888) return yield way;
  for (const next of neighbours(rows, [row, col], order)) {
    if (!way.some((cell) => `${cell}` === `${next}`))
      yield* everyRoute(rows, order, [...way, next]);
  }
}

export function erasingWalk(rows, order = FOUR) {
  const walk = [find(rows, 8)];
  while (`${walk.at(-1)}` !== `${find(rows, 888)}`) {
    const seen = walk.map(String);
    const next = neighbours(rows, walk.at(-1), order).find((cell) => !seen.includes(`${cell}`));
    if (!next) break;
    walk.push(next);
  }
  return walk;
}

/** Whether a route runs from entrance to exit by single moves over open cells, none of them twice. */
export function isRoute(rows, route, order = FOUR) {
  const names = route.map(String);
  return (
    names[0] === `${find(rows, 8)}` &&
    names.at(-1) === `${find(rows, 888)}` &&
    new Set(names).size === names.length &&
    route.slice(1).every((_, index) =>
      neighbours(rows, route[index], order)
        .map(String)
        .includes(names[index + 1]),
    )
  );
}
