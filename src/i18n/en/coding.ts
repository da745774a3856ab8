export const coding = {
  editor: 'Your code',

  recording: 'Running… {steps} steps recorded.',
  runningOn: 'The recording is full, at {steps} steps. The program may run on for 10 seconds.',
  pressALine: 'Click a line to go to the step that printed it.',
  atLineOf: 'Line {line} of {file}. ',
  keys: 'Ctrl+Enter runs. Tab indents; press Escape first to leave the editor.',
  run: 'Run',
  test: 'Test',
  testing: 'Trying your program on other mazes…',
  stop: 'Stop',
  restore: 'Reset the code',
  undoRestore: 'Undo the reset',
  earlier: 'Earlier version',
  language: 'Language',
  languages: { python: 'Python', c: 'C', cpp: 'C++', java: 'Java', typescript: 'TypeScript' },
  output: 'Output',
  running: 'Running…',
  loading: 'Fetching Python, about 6 MB. This happens once.',
  download:
    'The first run fetches the C and C++ compiler, about 27 MB. It is then kept for use offline.',
  loadingCompiler: 'Fetching the compiler, about 27 MB. This happens once.',
  compiling: 'Compiling…',
  outputCut: '… earlier output is not shown',
  unsaved: 'This browser is not saving your code.',
  atLine: 'Line {line}. ',
  failures: {
    window:
      '{detail} draws in a window or a terminal, and there is none here. Remove the drawing: the debugger draws your maze itself.',
    numpy:
      'This copy of the notebook does not have NumPy. Its host can add it. Plain lists work as they are.',
    file: 'There is no file called {detail}. Add it with “Add a file”, or drop it here.',
    depthOf:
      'Recursion went past the limit of {detail} calls. A large maze can need more: sys.setrecursionlimit allows up to 100,000 here.',
    repeats: 'Stopped, because it would never end.',
    syntax: 'Syntax error: {detail}',
    error: '{detail}',
    import:
      'There is no module called {detail}. If it is your own, add its file in the debugger. No package can be installed here.',
    input: 'The program asked for more input than there is. Type it in the box for standard input.',
    undefined: 'The code must define a function called {detail}.',
    depth: 'Recursion went deeper than this browser allows.',
    endless: 'Stopped at the limit, still running. It may be slow, or it may never end.',
    printing: 'Stopped, because it printed more than 20,000 lines.',
    memory: 'Stopped, because it took far too much memory.',
    unsupported:
      'This browser could not start the code runner. It may be too old, or short of memory. Your code is still here.',
    fatal: 'The interpreter ran out of memory or call stack, and has been restarted.',
    java: 'This is Java, which cannot run here. Python, C and C++ can. Look up your bug in Common mistakes, which shows each one in Java.',
    compile: 'It does not compile: {detail}',
    punctuation: '{detail} is a full-width or curly character. Type the plain one in its place.',
    header: 'There is no header called {detail}. If it is your own, add its file in the debugger.',
    signature: 'The code must define Cell and {detail} just as the starting code does.',
    bounds: '{detail} is out of bounds. Check the index before you use it.',
    boundsOf:
      '{detail} is out of bounds. The index is {index}, but the length is {length}, and the first index is 0.',
    index: 'The index {index} is out of bounds. Check it before you use it.',
    indexOf:
      'The index {index} is out of bounds. The length is {length}, and the first index is 0.',
    overrun:
      'This goes outside the memory that was allocated. Check the size given to malloc or new.',
    overrunOf:
      'This goes outside {detail}. If it holds a string, it needs one more place for the closing \\0.',
    null: 'This uses a null pointer. Check that it points at something before you use it.',
    wild: 'This uses a pointer that points at nothing. It may never have been given a value.',
    freed: 'This uses memory that has already been freed.',
    badFree: 'This frees memory that was already freed, or that did not come from malloc or new.',
    badSize: 'This asks for a size that is negative, or far too large.',
    literal:
      'This writes into a string in quotes, which is read-only. Keep it in an array of char, not behind a pointer.',
    empty:
      'This takes from a container that is empty. Test empty() before top(), front(), back() or pop().',
    division: 'This divides by zero.',
    noAddress: 'scanf needs the address of a variable. Write &n, not n.',
    hugeLocal:
      'The arrays of this function do not fit in the 8 MB of stack. Make a large array global or static.',
    exception: 'An exception was thrown. Exceptions cannot be caught here, so the program ends.',
    keys: '{detail} waits for keys as they are pressed, which cannot be done here. Read them from standard input.',
    aborted: 'The program was aborted, by abort() or by a failed assert.',
    stopped: 'Stopped.',
    unavailable: 'The code runner could not be fetched. Reload the page when you are online.',
  },
  advice: {
    otherLanguage: 'This looks like C or Java. Check which language is chosen.',
    punctuation: 'That is a full-width or curly character. Type the plain one in its place.',
    semicolon: 'A semicolon is missing, on this line or the one before.',
    brackets: 'The brackets or braces do not match, on this line or before it.',
    include: 'An #include is missing, or in C++ the line using namespace std;',
    undeclared: 'Check the spelling of that name, and that it is declared before this line.',
    ambiguous: 'The library has something with the same name. Give yours another name.',
    prototype: 'Declare the function above its first call, with the same types as its definition.',
    twice: 'That name is defined twice.',
    arguments:
      'The arguments do not match the function’s parameters. Check their number and their types.',
    member: 'Use -> after a pointer, and a dot after a struct.',
    assignment: 'What is left of = cannot be given a value. To compare, write ==.',
    wideCharacter: 'That character does not fit in a char. Put it in double quotes, as a string.',
    columns: 'An array parameter must give its number of columns, as in int maze[][10].',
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
};
