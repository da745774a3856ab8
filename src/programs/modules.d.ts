/** A module with all its imports, as the text of one script. See scripts/bundle.mjs. */
declare module '*?bundle' {
  const script: string;
  export default script;
}

/** The mistakes, each with its cure applied. See scripts/cured-mistakes.mjs. */
declare module '*?cured' {
  export const MISTAKES: Record<string, import('../core/method').Method>;
}

/** The address of one of the compiler's files. See scripts/clang-files.mjs. */
declare module 'virtual:clang/*' {
  const address: string;
  export default address;
}
