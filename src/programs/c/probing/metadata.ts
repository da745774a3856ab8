/** One entry of the debug information, such as a type, a variable or a place in the source. */
export interface Node {
  id: string;
  /** Such as `DILocation`. It is empty for a list, whose members are its `items`. */
  kind: string;
  fields: Record<string, string | undefined>;
  items: string[];
}

/** LLVM writes each byte that is not plain ASCII as a backslash and two digits. */
function unquoted(value: string): string {
  return value.startsWith('"')
    ? decodeURIComponent(
        value
          .slice(1, -1)
          .replaceAll('%', '%25')
          .replace(/\\(?=[\dA-F]{2})/g, '%'),
      )
    : value;
}

/** A compiled file's debug information. Most of it is about the library, and is never parsed. */
export class Metadata {
  private readonly texts = new Map<string, string>();
  private readonly nodes = new Map<string, Node>();

  constructor(lines: string[]) {
    for (const line of lines)
      if (line.startsWith('!')) this.texts.set(line.slice(0, line.indexOf(' ')), line);
  }

  get(id: string = ''): Node {
    let node = this.nodes.get(id);
    if (!node) {
      const [, kind = '', body = ''] =
        /= (?:distinct )?!(\w*)[({](.*)/.exec(this.texts.get(id) ?? '') ?? [];
      const fields = [...body.matchAll(/(\w+): ("[^"]*"|[^,)]+)/g)].map(([, name, value]) => [
        name,
        unquoted(value),
      ]);
      node = {
        id,
        kind,
        fields: Object.fromEntries(fields),
        items: kind ? [] : (body.match(/!\d+|null/g) ?? []),
      };
      this.nodes.set(id, node);
    }
    return node;
  }

  list(id?: string): Node[] {
    return this.get(id).items.map((item) => this.get(item));
  }

  fileOf({ fields }: Node): string {
    return (this.get(fields.file).fields.filename ?? '').replace(/^\.?\//, '');
  }
}

export const hasFlag = ({ fields }: Node, flag: string): boolean =>
  !!fields.flags?.includes(`DIFlag${flag}`);
