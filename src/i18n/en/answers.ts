import { CONVENTIONS, ORDERS, REASONS } from '../../core/answers/judgement';

export const answers = {
  box: 'What your program printed',
  placeholder:
    'Paste the whole output: coordinates, directions, the maze with its route marked, a length, or a count.',
  idle: 'Paste what your program printed for this maze, in any language.',
  meant: 'It should find',
  wants: { route: 'Any route', shortest: 'A shortest route', count: 'The number of routes' },
  verdicts: { right: 'Right.', wrong: 'Wrong.', unread: 'Not judged.' },
  reasons: REASONS,
  conventions: CONVENTIONS,
  orders: ORDERS,
};
