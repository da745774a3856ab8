const REFUSED = 'the test says that {direction} is closed';

/** For a faulty test, which may say anything of any cell. */
const TESTED = {
  wall: REFUSED,
  outside: REFUSED,
  blocked: REFUSED,
  crash:
    'The test reads outside the grid. Python and Java stop with an error here. C and C++ may read anything.',
};

/** For faulty code with a stack of its own. */
const ITERATIVE = {
  advance: 'Push {cell}.',
  arrive: 'Push the exit, {cell}.',
  retreat: 'Pop {cell}, and go back to {here}.',
  emptied: 'Pop the entrance. The stack is empty.',
};

export const stack = {
  sentences: {
    begin: 'Start at the entrance, {cell}.',
    advance: 'Go {direction} to {cell} and push it{because}.',
    arrive: 'Go {direction} to the exit, {cell}, and push it{because}.',
    retreat: '{cell} has nothing left to try: pop it and fall back to {here}.',
    emptied: 'The entrance has nothing left to try: pop it, and the stack is empty.',
    unmark: 'Unmark {cell}, so that it can be entered again.',
    countRoute: 'The stack holds route number {nth}, of {way}: count it and carry on.',
    restart: 'That run is over, but its marks remain. Now call the same function again.',
    depth: 'Gave up at the limit of {depth} on the call stack, with the search unfinished.',
    succeed: 'The call on {cell} returns true to the call on {here}.',
    succeedFirst: 'The first call returns true.',
    loop: 'The search would go on trying the same direction from {here} for ever.',
    stuck: 'The function returns a route of {moves} that does not end at the exit.',
    seen: '{direction} is marked',
    call: 'explore({row},{col})',
  },
  methods: {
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
      found: 'Reached the exit in {moves}: every waiting call now returns true.',
    },
    'all-routes': {
      name: 'All routes',
      retreat: 'Pop {cell} and fall back to {here}, to look for other routes.',
      unmark: 'Rub out the mark on {cell}: another route may need it.',
      found: 'The stack is empty, with {routes} counted in all. The first is drawn.',
      visits: 'Gave up at this figure’s limit of {visits}: the count is at least {nth}.',
    },
    'row-col-swapped': TESTED,
    'no-lower-bound': TESTED,
    'wall-misread': TESTED,
    'direction-unsaved': ITERATIVE,
    'marks-kept': { ...ITERATIVE, found: 'The stack is empty, with {routes} counted in all.' },
    'end-misplaced': { arrive: 'Call explore on the exit, {cell}.' },
  },
  faulty: {
    advance: 'Call explore on {cell}.',
    arrive: 'Call explore on {cell}: it is the exit, so this call reports success to its caller.',
    retreat: 'The call on {cell} has nothing left to try, and reports failure.',
    emptied: 'The first call has nothing left to try, and reports failure.',
    depth: 'With {depth} on the call stack, one more would pass the limit.',
  },
  edited: {
    advance: 'Advance to {cell}.',
    arrive: 'Advance to the exit, {cell}.',
    retreat: 'Retreat from {cell}.',
    emptied: 'Retreat from {cell}, which leaves nothing on the stack.',
    unmark: 'Unmark {cell}.',
    countRoute: 'Count route number {nth}.',
    restart: 'Run the search again.',
    begin: 'Start at {cell}.',
  },
};
