import { modelSolutions } from '../../src/components/build/exercises';

/** An exercise's model solution with one piece of it replaced. */
export function altered(name, language, from, to) {
  const code = modelSolutions(name)[language];
  if (!code.includes(from)) throw new Error(`The model solution has no "${from}"`);
  return code.replace(from, to);
}

/** Faulty solutions: exercise, language, the right cause, the cells of its smallest maze, and the change. */
export const FAULTY = [
  [
    'neighbours',
    'python',
    'outside',
    2,
    '0 <= r < len(grid) and 0 <= c <',
    'r < len(grid) and c <',
  ],
  ['neighbours', 'python', 'bounds', 2, '0 <= r < len(grid) and ', ''],
  ['neighbours', 'typescript', 'wallNeighbour', 3, ' && grid[r][c] !== 0', ''],
  ['neighbours', 'typescript', 'lacking', 2, ', [-1, 0]]', ']'],
  ['neighbours', 'typescript', 'stranger', 4, '[0, 1], ', '[0, 1], [1, 1], '],
  ['backtracking', 'python', 'wall', 3, ' and grid[r][c] != 0', ''],
  ['backtracking', 'python', 'endless', 3, 'marked.add(cell)', 'pass'],
  ['backtracking', 'python', 'end', 2, 'return stack', 'return stack[:-1]'],
  ['backtracking', 'python', 'invented', 3, 'return None', 'return [goal]'],
  [
    'backtracking',
    'python',
    'stale',
    2,
    'goal):\n    marked = {start}',
    'goal, marked=set()):\n    marked.add(start)',
  ],
  ['backtracking', 'typescript', 'jump', 3, 'route.pop();', ''],
  ['backtracking', 'typescript', 'start', 3, 'route.pop();', 'route.shift();'],
  [
    'backtracking',
    'typescript',
    'revisit',
    3,
    'explore(r, c)) return true;',
    'explore(r, c)) return true; else if (`${route.at(-1)}` !== `${[row, col]}`) route.push([row, col]);\n} if (route.length) return false; {',
  ],
  ['backtracking', 'typescript', 'depth', 3, 'marked[row][col] = true;', ''],
  [
    'backtracking',
    'typescript',
    'missed',
    2,
    'explore(r, c)) return true;',
    'explore(r, c)) continue;',
  ],
  ['all-routes', 'python', 'tooFew', 6, 'marked.remove(here)', 'pass'],
  ['all-routes', 'typescript', 'tooMany', 2, 'let count = 0', 'let count = 1'],
  ['step-counts', 'python', 'invented', 3, '-1 if steps == inf', '0 if steps == inf'],
  ['step-counts', 'python', 'longer', 4, '> steps + 1:', '== inf:'],
  ['step-counts', 'typescript', 'oneTooMany', 2, '-1 : steps', '-1 : steps + 1'],
  ['all-routes', 'typescript', 'nothing', 2, 'return routesFrom(start', 'routesFrom(start'],
  ['step-counts', 'typescript', 'notNumber', 2, '-1 : steps', '-1 : [steps]'],
  ['breadth-first', 'python', 'longer', 6, 'popleft()', 'pop()'],
  ['breadth-first', 'python', 'reversed', 2, 'route[::-1]', 'route'],
  ['breadth-first', 'python', 'notCells', 2, 'route[::-1]', 'len(route)'],
  ['breadth-first', 'typescript', 'endless', 2, 'if (cameFrom.has(String(next))) continue;', ''],
].map(([name, language, cause, cells, from, to]) => ({
  name,
  language,
  cause,
  cells,
  code: altered(name, language, from, to),
}));
