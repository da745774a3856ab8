/** A mistake's cure is a comment: a line to add, or one to put in place of the line above. */
export const CURE = /(?:\/\/|#) (Missing|Should be): /;

const TO_ADD = /(?<=^ *)(?:\/\/|#) Missing: /m;
/** The faulty line's markers pass to its replacement. */
const TO_REPLACE = /^.*?((?: @[\w-]+)*)\n( *)(\/\/|#) Should be: (.*)/m;

export function cured(code: string): string {
  return code
    .replace(TO_ADD, '')
    .replace(TO_REPLACE, (_, markers, indent, comment, line) =>
      markers ? `${indent}${line} ${comment}${markers}` : indent + line,
    );
}
