/** The text of a comment that ends its line, less its markers, in TypeScript, Python, C or Java. */
const COMMENT =
  /(?<=(?:^|\s)(?:\/\/|#|\/\*\*?) )(?:(Missing:|Should be:)|[^@\n].*?(?=(?: @[\w-]+)*(?: \*\/)?$))/gm;

export function commentsIn(code: string): string[] {
  return code.match(COMMENT) ?? [];
}

/** Code with each comment that the dictionary knows replaced. The lines stay where they are. */
export function withComments(code: string, dictionary: Record<string, string>): string {
  return code.replace(COMMENT, (comment) =>
    Object.hasOwn(dictionary, comment) ? dictionary[comment] : comment,
  );
}
