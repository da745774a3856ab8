import { savedSlot } from './slots';
import { allRecords, attempt } from './storage';

/** A program's other files, by name. */
export type Files = Record<string, string>;

/** What a program is given besides its code. */
export interface Inputs {
  files?: Files;
  stdin?: string;
  args?: string;
}

/** The text that says which program a link or an embed holds, or which the reader last had open. */
export const OPEN_PROGRAM = 'open-program';

/** Where each part of a named program is saved. The first program has no name. */
export function idsOf(
  name: string,
): Record<'code' | 'stdin' | 'args' | 'files' | 'language', string> {
  const id = name ? `program/${encodeURIComponent(name)}` : 'script';
  return {
    code: id,
    stdin: `${id}/stdin`,
    args: `${id}/arguments`,
    files: `${id}/files`,
    language: `${id}/language`,
  };
}

/** Those with code, and those that were deleted and can be brought back. */
export function savedPrograms(): { name: string; isDeleted: boolean }[] {
  return Object.entries(allRecords()).flatMap(([key, record]) => {
    const name = attempt(() => decodeURIComponent(/^code:program\/([^/]+)$/.exec(key)?.[1] ?? ''));
    return name ? { name, isDeleted: record.code === undefined } : [];
  });
}

/** This name, or it with a number, so that no saved program is overwritten. */
export function freeName(wanted: string): string {
  const taken = savedPrograms().map(({ name }) => name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** The texts of a whole program, by their ids. */
export function textsOf(
  name: string,
  code: string,
  { files = {}, stdin = '', args = '' }: Inputs = {},
): Record<string, string> {
  const ids = idsOf(name);
  return {
    [ids.code]: code,
    [ids.files]: writeFiles(files),
    [ids.stdin]: stdin,
    [ids.args]: args,
    [ids.language]: '',
  };
}

export function saveProgram(name: string, code: string, files?: Files): void {
  for (const [id, text] of Object.entries(textsOf(name, code, { files })))
    if (text || id === idsOf(name).code)
      savedSlot('code', id).write({ current: text, earlier: [] });
}

export function writeFiles(files: Files): string {
  return Object.keys(files).length > 0 ? JSON.stringify({ version: 1, files }) : '';
}

export function readFiles(text: string): Files {
  const entries = attempt(() => Object.entries(JSON.parse(text).files)) ?? [];
  return Object.fromEntries(entries.filter(([, text]) => typeof text === 'string')) as Files;
}
