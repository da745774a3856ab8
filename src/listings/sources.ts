const FILES = import.meta.glob<string>('../core/{solvers,demos,mistakes}/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A listed file as it runs, less its imports. */
export function sourceText(name: string): string {
  const path = Object.keys(FILES).find((path) => path.endsWith(`/${name}.ts`));
  if (!path) throw new Error(`There is no listing called ${name}`);
  return FILES[path]
    .replaceAll('\r', '')
    .replace(/^import [^;]*;\s*/gm, '')
    .trim();
}
