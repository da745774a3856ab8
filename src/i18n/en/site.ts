export const site = {
  name: 'Maze Notebook',
  skip: 'Skip to the text',
  contents: 'Contents',
  notices: 'Notices',
  lesson: 'Lesson {number}',
  tool: 'Tool',
  pager: 'Previous and next page',
  previous: 'Previous',
  next: 'Next',
  credit:
    'The 10×10 and 6×5 example mazes come from two Chinese blog posts: one on backtracking, and {link}.',
  creditLink: 'Lin-Yi’s on step counts',
  notFound: {
    title: 'No route to this page',
    description: 'There is no page at this address.',
    advice: 'The address may be mistyped. These are all the pages:',
  },
  figure: {
    ownMaze: 'a separate maze',
    keys: 'Legend',
    noScript: 'Turn JavaScript on to edit the mazes and step through the runs.',
  },
  help: {
    close: 'Close',
    ways: {
      mouse: [
        'Mouse',
        'Click a cell to build or remove a wall, or drag to paint. Drag the entrance or the exit to move it.',
      ],
      touch: [
        'Touch',
        'Tap a cell to build or remove a wall. To paint, start your drag sideways. Drag the entrance or the exit, or tap it and then its new cell.',
      ],
      keyboard: [
        'Keyboard',
        'Arrow keys move around the maze. Space builds or removes a wall, and picks up or puts down an end. S puts the entrance here and E the exit. Ctrl+Z undoes.',
      ],
    },
  },
  question: { exercise: 'Exercise', predict: 'Think first', answer: 'Show the answer' },
  task: {
    predict: 'Practice: predict',
    challenge: 'Practice: build a maze',
    start: 'Start',
    hide: 'Hide',
    rules:
      'Tap a cell, or press Space on it, to build or remove a wall. The entrance and the exit are fixed, and a route between them must remain.',
    hint: 'Hint',
    model: 'Show a model solution',
    solution: 'Show one solution',
  },
  ways: {
    learn: [
      'Learn from the start',
      'Short lessons, from a grid of numbers to A*. You need only loops and arrays.',
    ],
    check: ['Check my maze', 'Paste the maze from your exercise, and see its route by any method.'],
    debug: [
      'Debug my program',
      'Run your Python, C or C++, and watch its search on its own maze. Or look up a bug in any language.',
    ],
  },
  readIn: 'Show code in',
  /** The comment in each exercise's starting code. */
  starters: {
    neighbours: 'Return the open cells next to (row, col).',
    backtracking: 'Return a list of cells from start to goal.',
    'all-routes': 'Return the number of routes from start to goal.',
    'step-counts': 'Return the fewest moves from start to goal.',
    'breadth-first': 'Return a shortest list of cells from start to goal.',
  },
  plot: {
    side: 'Side of the room, n',
    calls: 'calls made',
    cells: 'cells in the room, n²',
    estimate: 'n⁴/4',
    point: '{side} by {side}: {calls} calls',
  },
};
