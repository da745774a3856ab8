import { codeOnly } from '../../programs/c/source-text';
import type { Files } from '../../state/programs';
import { attempt } from '../../state/storage';

export const LARGEST_FILE = 2 ** 20;

/** What editors save in, besides UTF-8, as the browser names them. */
export const ENCODINGS = [
  'GBK',
  'Big5',
  'Shift_JIS',
  'EUC-KR',
  'UTF-16',
  'Windows-1251',
  'Windows-1252',
];

/** Python that no other file, and no open program, imports. */
function pythonMainAmong(files: Files, openCode: string): string | undefined {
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

/** Of some files, the one that is a program of its own. */
export function mainAmong(files: Files, openCode: string): string | undefined {
  const hasMain = (name: string): boolean =>
    /\.(c|cc|cpp|cxx|java)$/i.test(name) && /\bmain\s*\(/.test(codeOnly(files[name]));
  return Object.keys(files).find(hasMain) ?? pythonMainAmong(files, openCode);
}

/** Nothing, if the bytes are not text in this encoding. */
export function textIn(bytes: ArrayBuffer, encoding: string = 'UTF-8'): string | undefined {
  const text = attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
  return text?.includes('\0') ? undefined : text;
}
