import type { Files } from '../../state/programs';

export const LARGEST_FILE = 2 ** 20;

/** Of some files, the one that is the program: Python that no other file, and no open program, imports. */
export function mainAmong(files: Files, openCode: string): string | undefined {
  const isImported = (name: string): boolean => {
    const imports = new RegExp(
      `^\\s*(from|import)\\s.*\\b${name.slice(0, -3).replace(/\W/g, '.')}\\b`,
      'm',
    );
    return Object.entries({ ...files, [name]: '', '': openCode }).some(([, text]) =>
      imports.test(text),
    );
  };
  const mains = Object.keys(files).filter((name) => name.endsWith('.py') && !isImported(name));
  return (
    mains.find((name) => /main/.test(name)) ??
    mains.find((name) => /__main__/.test(files[name])) ??
    mains[0]
  );
}

export async function textsIn(files: File[]): Promise<Files> {
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [file.name, await file.text()])),
  );
}
