export const walk = {
  sentences: {
    begin: 'Start at the entrance, {cell}.',
    walk: 'Go {direction} to {cell}{because}.',
    walkAgain: 'Go {direction} to {cell} once again{because}.',
    erase: 'Write {value} in {cell}, so that there is no way back.',
    retreat: 'Take {cell} off the route.',
    seen: '{direction} is erased',
    stuck: 'Stuck at {here} after {moves}: every neighbour is a wall or erased.',
    loop: 'This is a loop: the walker will bounce between {previous} and {here} for ever.',
  },
  methods: {
    erasing: {
      name: 'Erasing',
    },
    forgetful: {
      name: 'A walker with no memory',
      stuck: 'Stuck at {here}: no neighbour is open.',
    },
    'wall-follower': {
      name: 'Wall following',
      stuck:
        'After {moves} the walker would only go the same way round again, so following this wall cannot reach the exit.',
      found: 'Reached the exit. Without its dead ends, the walk is a route of {moves}.',
    },
  },
  faulty: {
    walk: 'Call explore on {cell}.',
    walkAgain: 'Call explore on {cell} once again: nothing says that it has been there.',
    loop: 'The calls on {previous} and {here} would go on until the call stack ran out.',
  },
  edited: {
    walk: 'Go to {cell}.',
    walkAgain: 'Go to {cell} once again.',
    erase: 'Write {value} in {cell}.',
    begin: 'Start at {cell}.',
  },
};
