import type { MethodName } from '../../core/demos';

/** One sentence for each thing that can happen. A method may reword any of them. */
const common = {
  ready: 'Ready: press Play, or step forward.',
  begin: 'Start at the entrance, {cell}.',
  wander: 'Go {direction} to {cell}{because}.',
  wanderAgain: 'Go {direction} to {cell} once again{because}.',
  walk: 'Go {direction} to {cell}{because}.',
  erase: 'Write -8 in {cell}, so that there is no way back.',
  advance: 'Go {direction} to {cell} and push it{because}.',
  retreat: '{cell} has nothing left to try: pop it and fall back to {here}.',
  emptied: 'The entrance has nothing left to try: pop it, and the stack is empty.',
  unmark: 'Rub out the mark on {cell}, so that it can be entered again.',
  addRing: 'Put a ring of -1 around the maze: every cell moves one row down and one column right.',
  blockWalls: 'Turn each wall from 0 into -1, so that walls and ring look the same.',
  clearOpen: 'Turn each open cell into 0, which now means “not reached yet”.',
  write: 'Go {direction} and write {count} in {cell}{because}.',
  overwrite:
    'The entrance holds 0, which looks like “not reached”, so it is overwritten with {count}.',
  lower: 'Go {direction} and lower {cell} from {replaced} to {count}: this way is shorter.',
  leave: '{cell} has no neighbour left to improve: return to {here}.',
  descendFirst: 'Start the walk down at the exit, {cell}, which holds {count}.',
  descend: 'Step down to {cell}, which holds {count}.',
  discover:
    'Add {cell}, to the {direction}, to the back of the queue, and note that it came from {here}.',
  visit: 'Take {cell} from the front of the queue: it is {distance} from the entrance.',
  visitAgain: 'Take {cell} from the queue, although it has been taken before.',
  arrive: 'Go {direction} to the exit, {cell}, and push it{because}.',
  improve: 'This way reaches {cell} sooner: lower its cost from {replaced} to {count}.',
  countRoute: 'The stack holds route number {nth}, of {way}: count it and carry on.',
  restart: 'That run is over, but its marks remain. Now call the same function again.',
  found: 'Reached the exit in {moves}.',
  stuck: 'Stuck at {here} after {moves}: every neighbour is a wall or erased.',
  'no-route': 'No route: every cell that can be reached has been tried.',
  loop: 'This is a loop: the walker will bounce between {previous} and {here} for ever.',
  visits: 'Gave up at this figure’s limit of {visits}, with the search unfinished.',
  depth: 'Gave up at the limit of {depth} on the call stack, with the search unfinished.',
  crash: 'The program crashes.',
  /** How one open call appears on the call stack. */
  frame: 'explore({row},{col})',
};

export type Sentence = keyof typeof common;

const stepCounts = {
  begin: 'Call search on the entrance, {cell}, and write 0 there.',
  emptied: 'The first call returns: no count can be lowered any more.',
  found: 'The exit holds {length}, so a shortest route takes {moves}.',
  'no-route': 'No route: the search is over and the exit still holds 0.',
  frame: 'search({row}, {col}, {count})',
};

/** Faulty code may jump or pass through walls, so its sentences claim less. */
const faulty = {
  wander: 'Call explore on {cell}.',
  wanderAgain: 'Call explore on {cell} once again: nothing says that it has been there.',
  advance: 'Call explore on {cell}.',
  arrive: 'Call explore on {cell}: it is the exit, so this call reports success to its caller.',
  retreat: 'The call on {cell} has nothing left to try, and reports failure.',
  emptied: 'The first call has nothing left to try, and reports failure.',
  visit: 'Take {cell} from the queue.',
  discover: 'Add {cell} to the back of the queue.',
  found: 'The function returns a route of {moves}.',
  'no-route': 'The function says that there is no route.',
  loop: 'The calls on {previous} and {here} would go on until the call stack ran out.',
  depth: 'With {depth} on the call stack, one more would pass the limit.',
};

const methods: Record<MethodName, Partial<typeof common> & { name: string }> = {
  erasing: { name: 'Erasing' },
  forgetful: { name: 'A walker with no memory', stuck: 'Stuck at {here}: no neighbour is open.' },
  backtracking: {
    name: 'Backtracking',
    begin: 'Mark the entrance, {cell}, and push it on the stack.',
  },
  'recursive-backtracking': {
    name: 'Backtracking by recursion',
    begin: 'Call explore on the entrance, {cell}.',
    arrive: 'Call explore on {cell}: it is the exit, so this call returns true.',
    advance: 'Call explore on {cell}, to the {direction}{because}.',
    retreat: '{cell} has nothing left to try: return false to the call on {here}.',
    emptied: 'The entrance has nothing left to try: the first call returns false.',
    found: 'Reached the exit in {moves}: every paused call now returns true.',
  },
  'all-routes': {
    name: 'All routes',
    retreat: 'Pop {cell} and fall back to {here}, to look for other routes.',
    unmark: 'Rub out the mark on {cell}: another route may need it.',
    found: 'The stack is empty, with {routes} counted in all. The first is drawn.',
    visits: 'Gave up at this figure’s limit of {visits}: the count is at least {nth}.',
  },
  'step-counts': { name: 'Step counts', ...stepCounts },
  'unguarded-step-counts': {
    name: 'Step counts without the guard',
    ...stepCounts,
    lower: 'Go {direction} and lower {cell} from {replaced} to {count}.',
    found: 'The exit holds {length}, but look at what the entrance holds.',
  },
  'breadth-first': {
    name: 'Breadth-first',
    begin: 'Take the entrance, {cell}, from the queue.',
    found: 'Reached the exit, and traced a shortest route of {moves} back from it.',
  },
  'stacked-frontier': {
    name: 'Breadth-first with a stack for its queue',
    begin: 'Pop the entrance, {cell}.',
    discover: 'Mark {cell}, to the {direction}, and push it on top of the stack.',
    visit: 'Pop {cell}, the newest cell on the stack.',
    found: 'Reached the exit, and traced a route of {moves} back from it.',
  },
  'a-star': {
    name: 'A*',
    begin: 'Take the entrance, {cell}: it has cost 0 and an estimate of {estimate}.',
    discover: 'Add {cell} to the frontier: cost {count} + estimate {estimate} = total {total}.',
    visit:
      'Take {cell}: its total, {total}, is the lowest, and no cell with that total has an estimate below {estimate}.',
    found: 'Took the exit from the frontier, and traced a shortest route of {moves} back from it.',
  },
};

export const narration = {
  common,
  methods,
  faulty,
  because: ' ({reasons})',
  obstacles: {
    outside: '{direction} is off the edge',
    wall: '{direction} is a wall',
    erased: '{direction} is erased',
    marked: '{direction} is marked',
    waiting: '{direction} is in the queue already',
    taken: '{direction} has been taken already',
    guarded: '{direction} is the entrance',
    counted: '{direction} already holds {count}',
    ring: '{direction} holds -1',
  },
};
