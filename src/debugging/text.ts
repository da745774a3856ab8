/** Values as a program's own language writes them. */
import { isKind, Thing, type Value } from './things';

export interface Dialect {
  plain(value: Exclude<Value, Thing>): string;
  /** What goes before and after a thing's items. */
  brackets(thing: Thing): [open: string, close: string];
}

export const PYTHON: Dialect = {
  plain(value) {
    if (typeof value === 'string')
      return value.includes("'")
        ? JSON.stringify(value)
        : `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
    return value === null
      ? 'None'
      : typeof value === 'boolean'
        ? value
          ? 'True'
          : 'False'
        : String(value);
  },
  brackets({ kind, type, items }) {
    if (kind === 'record') return [`${type}(`, ')'];
    if (type === 'tuple') return ['(', items.length === 1 ? ',)' : ')'];
    const [open, close] = kind === 'list' ? '[]' : '{}';
    if (type === 'set' && items.every((item) => item === undefined)) return ['set(', ')'];
    return ['list', 'set', 'dict'].includes(type)
      ? [open, close]
      : [`${type}(${open}`, `${close})`];
  },
};

/** What stands before an item: its key, or its field's name. */
export function keyText(thing: Thing, key: Value | undefined, dialect: Dialect): string {
  if (thing.kind === 'record') return `${key}=`;
  return thing.kind === 'map' ? `${textOf(key ?? null, dialect, 24)}: ` : '';
}

/** A value on one line of about this length. What does not fit is left as "…". */
export function textOf(value: Value, dialect: Dialect, room: number): string {
  if (!(value instanceof Thing)) {
    const text = dialect.plain(value);
    return text.length > room + 20 ? `${text.slice(0, room + 10)}…` : text;
  }
  if (isKind(value, 'word', 'hidden')) return value.type;
  const { items, keys } = value as Thing;
  const [open, close] = dialect.brackets(value);
  let text = '';
  for (let place = 0; place < items.length; place++) {
    const item = items[place];
    if (item === undefined) continue;
    const left = room - open.length - text.length;
    if (text) text += ', ';
    if (left <= 0) return `${open}${text}…${close}`;
    // A cell is always written whole.
    const isShort =
      isKind(item, 'list') &&
      item.items.length <= 3 &&
      !item.items.some((part) => part instanceof Thing);
    text +=
      keyText(value, keys[place], dialect) +
      textOf(item, dialect, isShort ? Math.max(left, 24) : left);
  }
  return open + text + close;
}
