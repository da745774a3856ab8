export const table = {
  sentences: {
    begin: 'Call search on the entrance, {cell}, and write 0 there.',
    emptied: 'The first call returns: no count can be lowered any more.',
    found: 'The exit holds {length}, so a shortest route takes {moves}.',
    'no-route': 'No route: the search is over and the exit still holds 0.',
    addRing:
      'Put a ring of -1 around the maze: every cell moves one row down and one column right.',
    blockWalls: 'Turn each wall from 0 into -1, so that walls and ring hold the same number.',
    clearOpen: 'Turn each open cell into 0, which now means “not reached yet”.',
    write: 'Go {direction} and write {count} in {cell}{because}.',
    overwrite:
      'The entrance holds 0, which looks like “not reached”, so it is overwritten with {count}.',
    lower: 'Go {direction} and lower {cell} from {replaced} to {count}: this way is shorter.',
    leave: '{cell} has no neighbour left to improve: return to {here}.',
    descendFirst: 'Start the walk down at the exit, {cell}, which holds {count}.',
    descend: 'Step down to {cell}, which holds {count}.',
    depth: 'Gave up at the limit of {depth} on the call stack, with the search unfinished.',
    guarded: '{direction} is the entrance',
    counted: '{direction} already holds {count}',
    holds: '{direction} holds {count}',
    call: 'search({row}, {col}, {count})',
  },
  methods: {
    'step-counts': {
      name: 'Step counts',
    },
    'unguarded-step-counts': {
      name: 'Step counts without the guard',
      lower: 'Go {direction} and lower {cell} from {replaced} to {count}.',
      found: 'The exit holds {length}, but look at what the entrance holds.',
    },
  },
  faulty: {},
  edited: {
    begin: 'Write {count} in {cell}.',
    write: 'Write {count} in {cell}.',
    overwrite: 'Write {count} in {cell}.',
    lower: 'Change {cell} from {replaced} to {count}.',
    leave: 'Return from {cell}.',
    emptied: 'Return from {cell}.',
    addRing: 'The table now holds the numbers that are shown.',
    blockWalls: 'The table now holds the numbers that are shown.',
    clearOpen: 'The table now holds the numbers that are shown.',
    descendFirst: 'Add {cell}, which holds {count}, to the route.',
    descend: 'Add {cell}, which holds {count}, to the route.',
  },
};
