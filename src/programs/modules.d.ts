/** A module with all its imports, as the text of one script. See scripts/bundle.mjs. */
declare module '*?bundle' {
  const script: string;
  export default script;
}
