import { parseNumbers } from '../../core/formats/numbers';
import { pack } from '../../core/formats/packed';
import { MAX_SIDE } from '../../core/formats/rows';
import type { Maze } from '../../core/maze';
import type { MazeSource } from '../../state/saved-mazes';

const FILES = import.meta.glob<string>('../../../content/mazes/**/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function example(name: string | undefined): Maze {
  const text = FILES[`../../../content/mazes/${name}.txt`];
  if (text === undefined) throw new Error(`There is no content/mazes/${name}.txt`);
  return parseNumbers(text);
}

/** The page's maze, or the named maze that a figure keeps apart from it. */
export function mazeSource(page: App.Locals['page'], own?: string): MazeSource {
  return { id: own ? `${page.slug}/${own}` : page.slug, example: pack(example(own ?? page.maze)) };
}

/** The page's maze, with no lesson's limit on its size. */
export function playgroundSource(page: App.Locals['page']): MazeSource {
  return { ...mazeSource(page), maxSide: MAX_SIDE };
}
