/** One move: how it changes the row and the column. */
export interface Offset {
  readonly row: number;
  readonly col: number;
}

export interface Direction extends Offset {
  readonly name: DirectionName;
}

export type DirectionName = keyof typeof OFFSETS;

const OFFSETS = {
  east: [0, 1],
  'south-east': [1, 1],
  south: [1, 0],
  'south-west': [1, -1],
  west: [0, -1],
  'north-west': [-1, -1],
  north: [-1, 0],
  'north-east': [-1, 1],
} as const;

export const CLOCKWISE: readonly DirectionName[] = ['east', 'south', 'west', 'north'];

/** A diagonal is one move, and may pass between two walls that touch at a corner. */
export const ALL_EIGHT = Object.keys(OFFSETS) as readonly DirectionName[];

export function directionsNamed(names: readonly DirectionName[]): Direction[] {
  return names.map((name, index) => {
    if (!Object.hasOwn(OFFSETS, name) || names.indexOf(name) < index) {
      throw new RangeError(`Unknown or repeated direction: ${name}. Use ${ALL_EIGHT.join(', ')}.`);
    }
    const [row, col] = OFFSETS[name];
    return { name, row, col };
  });
}

/**
 * The moves that undo these: the same list, unless some of it is one-way, as east and south are.
 * Those in both lists keep their order.
 */
export function waysBack(directions: readonly Direction[]): Direction[] {
  const names = new Set([...directions.map(({ name }) => name), ...ALL_EIGHT]);
  return directionsNamed([...names]).filter((back) =>
    directions.some(({ row, col }) => row === -back.row && col === -back.col),
  );
}

export function withoutDiagonals(order: readonly DirectionName[]): DirectionName[] {
  return order.filter((name) => CLOCKWISE.includes(name));
}

/** Each of the four keeps its turn, and is followed by the diagonal that is clockwise from it. */
export function withDiagonals(order: readonly DirectionName[]): DirectionName[] {
  return [...new Set([...withoutDiagonals(order), ...CLOCKWISE])].flatMap((name) => [
    name,
    ALL_EIGHT[ALL_EIGHT.indexOf(name) + 1],
  ]);
}

/** Every order in which the items can be listed. */
export function ordersOf<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

export const COMPASS = directionsNamed(CLOCKWISE);

/** The ways in order from the sharpest right turn, through ahead and left, to straight back. */
export function fromTheRight<Way extends Offset>(facing: Offset, ways: readonly Way[]): Way[] {
  // The angle to the left of straight ahead. Adding 0 turns -0 into 0, so straight back is +π.
  const turn = ({ row, col }: Offset): number =>
    Math.atan2(facing.row * col - facing.col * row + 0, facing.row * row + facing.col * col);
  return ways.toSorted((a, b) => turn(a) - turn(b));
}
