export const frontier = {
  sentences: {
    start: 'Put the entrance, {cell}, in the queue.',
    add: 'Put {cell} in the queue.',
    take: 'Take {cell} out, but do not look round from it.',
    begin: 'Take the entrance, {cell}, from the queue.',
    discover:
      'Add {cell}, to the {direction}, to the back of the queue, and note that it came from {here}.',
    visit: 'Take {cell} from the front of the queue: it is {distance} from the entrance.',
    visitAgain: 'Take {cell} from the queue, although it has been taken before.',
    improve: 'This way reaches {cell} sooner: lower its cost from {replaced} to {count}.',
    beginAtCost: 'Take the entrance, {cell}: it has cost {count}.',
    discoverAtCost: 'Add {cell} to the frontier, at cost {count}.',
    visitAtCost: 'Take {cell} from the frontier: it has cost {count}.',
    noBetter: '{direction} already has cost {count}',
    beginRanked: 'Take the entrance, {cell}: it has cost 0 and an estimate of {estimate}.',
    discoverRanked:
      'Add {cell} to the frontier: cost {count} + estimate {estimate} = total {total}.',
    visitRanked:
      'Take {cell}: its total, {total}, is the lowest, and no cell with that total has an estimate below {estimate}.',
    waiting: '{direction} is in the queue already',
    taken: '{direction} has been taken already',
  },
  methods: {
    'breadth-first': {
      name: 'Breadth-first',
      found: 'Reached the exit, and traced a shortest route of {moves} back from it.',
    },
    'stacked-frontier': {
      name: 'Breadth-first with a stack for its queue',
      begin: 'Pop the entrance, {cell}.',
      discover: 'Mark {cell}, to the {direction}, and push it on top of the stack.',
      visit: 'Pop {cell}, the newest cell on the stack.',
      found: 'Reached the exit, and traced a route of {moves} back from it.',
      start: 'Mark the entrance, {cell}, and push it on the stack.',
      waiting: '{direction} is on the stack already',
    },
    'a-star': {
      name: 'A*',
      found:
        'Took the exit from the frontier, and traced a shortest route of {moves} back from it.',
      start: 'Put the entrance, {cell}, in the frontier.',
    },
    dijkstra: {
      name: 'Dijkstra',
      start: 'Put the entrance, {cell}, in the frontier.',
      found:
        'Took the exit from the frontier, and traced a cheapest route of {moves} back from it.',
    },
  },
  faulty: {
    visit: 'Take {cell} from the queue.',
    discover: 'Add {cell} to the back of the queue.',
  },
  edited: {
    start: 'Put the entrance, {cell}, in the frontier.',
    add: 'Put {cell} in the frontier.',
    begin: 'Take {cell} from the frontier.',
    discover: 'Add {cell} to the frontier.',
    visit: 'Take {cell} from the frontier.',
    visitAgain: 'Take {cell} from the frontier.',
    beginRanked: 'Take {cell} from the frontier: its priority is {total}.',
    discoverRanked: 'Add {cell} to the frontier, with cost {count} and priority {total}.',
    visitRanked: 'Take {cell} from the frontier: its priority is {total}.',
    improve: 'Change the cost of {cell} from {replaced} to {count}.',
    waiting: '{direction} is waiting already',
  },
};
