/** Imports a module from its text. WebKit's isolated workers refuse a blob's address. */
export async function importText<Exported>(text: string, name: string): Promise<Exported> {
  // The name comes last, so that it ends the address too, which is all that WebKit's stacks give.
  const url = `data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`;
  return (await import(/* @vite-ignore */ url)).default;
}
