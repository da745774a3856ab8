export const coding = {
  editor: 'Your code',
  keys: 'Ctrl+Enter runs. Tab indents; press Escape first to leave the editor.',
  run: 'Run',
  stop: 'Stop',
  restore: 'Reset the code',
  undoRestore: 'Undo the reset',
  earlier: 'Earlier version',
  language: 'Language',
  languages: { python: 'Python', typescript: 'TypeScript' },
  output: 'Output',
  running: 'Running…',
  loading: 'Fetching Python, about 6 MB. This happens once.',
  outputCut: '… earlier output is not shown',
  unsaved: 'This browser is not saving your code.',
  atLine: 'Line {line}. ',
  failures: {
    syntax: 'Syntax error: {detail}',
    error: '{detail}',
    import:
      'There is no module called {detail} here. Only the language’s standard library is available.',
    input: 'The program asked for more input than there is. Type it in the box for standard input.',
    undefined: 'The code must define a function called {detail}.',
    depth:
      'Recursion went too deep. Look for a call that repeats for ever, such as into a cell with no mark.',
    endless:
      'Stopped, because it was still running after several seconds. Look for a loop that never ends.',
    printing:
      'Stopped, because it printed far too much. Look for a print inside a loop that never ends.',
    memory:
      'Stopped, because it took far too much memory. Look for a list that grows in a loop that never ends.',
    unsupported:
      'This browser could not start the code runner. It may be too old, or short of memory.',
    fatal: 'The interpreter ran out of memory or call stack, and has been restarted.',
    stopped: 'Stopped.',
    unavailable: 'The code runner could not be fetched. Reload the page when you are online.',
  },
  advice: {
    otherLanguage: 'This looks like C or Java, and only Python runs here.',
    punctuation: 'That is a full-width or curly character. Type the plain one in its place.',
    indentation:
      'Lines of one block must be indented alike, and further than the line that opens it.',
    outdated:
      'If you saved this code from an earlier version of the listing, press Reset the code for the present one. Yours stays under Earlier version.',
    name: 'Check the spelling of that name, and that it has been given a value.',
  },
  listing: {
    original: 'The figure shows the original code until you press Run.',
    stale:
      'The maze or its options have changed. Press Run to try your code on them; until then the figure shows the original.',
    yours: 'The figure is running your code.',
    close: 'Close the editor',
    noExport: 'The code must export its function, as the original does.',
  },
  check: {
    passed: 'Passed on all {count} mazes.',
    failed: 'Not yet.',
    smallest: 'The smallest maze found that shows it',
    called: 'It was called as',
    read: 'One common cause',
    causes: {
      start: 'Your route starts at {cell}, which is not the entrance.',
      end: 'Your route ends at {cell}, which is not the exit.',

      reversed: 'Your route runs from the exit to the entrance. Reverse it.',
      outside: 'Your answer includes {cell}, which is past the edge of the grid.',
      wall: 'Your route goes through the wall at {cell}.',
      jump: 'Your route jumps from {previous} to {cell}.',
      revisit: 'Your route comes back to {cell}, so it still has a dead end or a loop in it.',
      missed:
        'Your function gave no route, but there is one of {wantedMoves}. Does it return its answer?',
      invented:
        'This maze has no route, and your function does not say so. Give None or null for a route, and -1 for a count.',
      longer: 'That is not the shortest: you give {gotMoves}, and {wanted} would do.',
      oneTooMany:
        'You give {got}, and the answer is {wanted}. Are you counting cells? The start is 0 moves away.',
      nothing: 'Your function returned nothing. Did it print its answer, or miss a return?',
      shorter: 'You give {gotMoves}, but the shortest route takes {wanted}.',
      tooFew:
        'You count {got}, and the right count is {wanted}. Is a cell unmarked when its call ends?',
      tooMany:
        'You count {got}, and the right count is {wanted}. A route may not enter a cell twice, or go on past the exit.',
      lacking: 'Your list leaves out {cell}, which is an open neighbour.',
      wallNeighbour: 'Your list includes {cell}, which is a wall.',
      stranger: 'Your list includes {cell}, which is not a neighbour, or is there twice.',
      notCells: 'Your function must return a list of cells, each a row and a column.',
      notNumber: 'Your function must return a number.',
      stale:
        'Your function is right on this maze alone, but wrong after other mazes. Something is left over from an earlier call.',
      endless: 'Your function never stops.',
      depth: 'Your function never stops calling itself.',
      bounds: 'Your function reads past the edge of a list.',
      crash: 'Your function crashes.',
      printing: 'Your function never stops printing.',
      memory: 'Your function keeps taking more memory.',
    },
  },
  script: {
    inputs: 'Standard input, a maze file and arguments',
    stdin: 'Standard input',
    fileName: 'File name',
    fileText: 'File contents',
    chooseFile: 'Choose a file',
    fileTooLarge: 'That file is over 1 MB, which is too large for this box.',
    args: 'Arguments',
    finished: 'The program finished.',
    cut: 'The recording was cut after {steps} steps, and the program ran on from there.',
    next: 'Line {line} runs next.',
    list: '2-D list',
    noList: 'A list of equal rows is drawn here, once the program has one.',
    top: 'top level',
    line: 'line {line}',
  },
};
