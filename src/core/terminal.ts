const ESCAPES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]*[A-Za-z]`, 'g');

/** A program's output without its orders to a terminal, to change colour or move the cursor. */
export const withoutColours = (text: string): string => text.replace(ESCAPES, '');
