const COMMENTS_AND_QUOTES =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\[^]|[^"\\\n])*"?|(?<!\d)'(?:\\.|[^'\\\n])*'?/g;

/** C with its comments and the insides of its quotes blanked. Everything keeps its line and column. */
export function codeOnly(text: string): string {
  return text.replace(
    COMMENTS_AND_QUOTES,
    (found) => (found[0] === '/' ? ' ' : '"') + found.slice(1).replace(/[^\n]/g, ' '),
  );
}

/** The rest of a line from a column, which Clang counts in bytes from 1. */
export function fromColumn(line: string, column: number): string {
  return new TextDecoder().decode(new TextEncoder().encode(line).subarray(column - 1));
}

/** For each line, from 1, the line on which its statement starts. */
export function statementStarts(text: string): number[] {
  const starts = [0];
  let [before, start] = ['', 0];
  for (const line of codeOnly(text)
    .split('\n')
    .map((line) => line.trim())) {
    const goesOn =
      /([-+*/%&|,(=<?]|[=(]\s*\{)$/.test(before) || /^(&&|\|\||<<|>>|[?:.,"]|[-+] )/.test(line);
    if (line && (!goesOn || before.startsWith('#'))) start = starts.length;
    starts.push(start);
    before = line || before;
  }
  return starts;
}
