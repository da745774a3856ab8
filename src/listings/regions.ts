/** A program names its parts with `region a b` and `endregion` comments. A part may have several names. */
const REGION = /^ *(?:#|\/\/) region (.+)\n([^]*?)^ *(?:#|\/\/) endregion\n/gm;

export interface Region {
  names: string[];
  code: string;
}

export function regionsIn(program: string): Region[] {
  return [...program.matchAll(REGION)].map(([, names, code]) => ({
    names: names.split(' '),
    code,
  }));
}

/** The program without its region comments, and with other code in the regions that are named. */
export function withRegions(program: string, others: Record<string, string>): string {
  return program.replace(REGION, (_, name: string, code: string) => others[name] ?? code);
}
