/** Checks of what a caller passes to the library, which plain JavaScript does not type. */
import type { Maze } from './maze';

/** What an argument must be, in words, and the test of that. */
export type Kind = [description: string, test: (value: unknown) => boolean];

export const MAZE: Kind = [
  'a maze, from mazeFromRows(rows) or readMaze(text).maze',
  // By its methods, so that a maze from a second copy of the library will do.
  (value) => typeof (value as Maze | undefined)?.cellAt === 'function',
];

export const DIRECTIONS: Kind = [
  "a list of names, such as ['east', 'south']",
  (value) => Array.isArray(value) && [...value].every((name) => typeof name === 'string'),
];

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 20));
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'another kind of object' : String(value);
}

export function checkArgument(name: string, value: unknown, [description, test]: Kind): void {
  if (!test(value)) throw new TypeError(`${name} must be ${description}, not ${shown(value)}.`);
}

/** A misspelt option is refused too, since ignoring it would answer another question. */
export function checkOptions(options: unknown, kinds: Record<string, Kind>): void {
  checkArgument('options', options, [
    'an object',
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  ]);
  for (const [name, value] of Object.entries(options as object)) {
    if (!Object.hasOwn(kinds, name))
      throw new TypeError(`Unknown option "${name}". Use ${Object.keys(kinds).join(', ')}.`);
    if (value !== undefined) checkArgument(name, value, kinds[name]);
  }
}
