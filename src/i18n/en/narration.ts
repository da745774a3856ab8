/**
 * The sentences that every family of methods shares. Each family has its own in families/, in the
 * same shape, and rewords any of them for one of its `methods`. Code that is `faulty`, or that the
 * reader has `edited`, may do anything, so its sentences say only what the trace was told.
 */
export const narration = {
  sentences: {
    ready: 'Ready: press Play, or step forward.',
    declined: 'From {here}, {reason}.',
    clear: 'From {here}, the way {direction} is open.',
    because: ' ({reasons})',
    outside: '{direction} is off the edge',
    wall: '{direction} is a wall',
    blocked: '{direction} is blocked',
    found: 'Reached the exit in {moves}.',
    'no-route': 'No route: every cell that can be reached has been tried.',
    visits: 'Gave up at this figure’s limit of {visits}, with the search unfinished.',
    crash: 'The program crashes.',
  },
  faulty: {
    found: 'The function returns a route of {moves}.',
    'no-route': 'The function says that there is no route.',
  },
  edited: {
    found: 'Your code returns a route of {moves}.',
    stuck: 'Your code returns a list of {moves} that does not end at the exit.',
    'no-route': 'Your code says that there is no route.',
    visits:
      'Your code was stopped after {visits}, still unfinished. Look for a loop that never ends.',
    depth: 'The stack grew too deep, so your code was stopped. Is each cell marked?',
    loop: 'Your code keeps coming back to {here}.',
    crash: 'Your code stopped here, after {visits}.',
  },
};
