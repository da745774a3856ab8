/** The comments in listings and programs, by their English text. */
export const comments: Record<string, string> = {};
