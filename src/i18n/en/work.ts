export const work = {
  visit: {
    maze: 'This maze came from a link. Your own is unchanged, and this one is not saved.',
    code: 'This code came from a link. Your own is unchanged, and this is not saved.',
    keep: 'Keep it',
    leave: 'Back to my own',
    kept: 'The maze is kept. Undo, under the maze, brings back the one that you had.',
    keptCode: 'Kept. Any code of yours that it replaced is under “Earlier version”.',
    fromEmbed: 'Open in the notebook',
  },
  standIn: {
    title: 'From your link',
    caption: 'Its figure is no longer in the notebook. This is the same maze, method and step.',
  },
  question: {
    title: 'A question for you',
    caption: 'The answer is hidden until you ask for it.',
    prompt:
      'The search starts at {entrance}, and the exit is {exit}. Which route does it find, if any?',
    counting: 'How many routes lead from {entrance} to {exit}? A route may not enter a cell twice.',
    method: 'Method',
    reveal: 'Show the answer',
  },
  file: {
    title: 'My work',
    why: 'Your work is stored only in this browser, and browsers do delete it: Safari after seven days without a visit, and any browser that is short of space. A file keeps it safe, and takes it to another browser.',
    holds: 'This browser holds {things}.',
    nothing: 'no mazes, code or passed tasks',
    merging:
      'A file is added to what is here. You can still get back any maze or code that it replaces.',
    load: 'Load from a file',
    loaded: 'Loaded {things}.',
    skipped: 'Damaged parts that were left out: {count}.',
    undo: 'Undo the loading',
    undone: 'Your work is as it was before.',
    foreign: 'That is not a whole file saved by My work. Nothing has changed.',
    newer: 'That file is from a newer version of the notebook. Nothing has changed.',
  },
};
