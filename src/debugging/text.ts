/** Values as a program's own language writes them. */
import { isKind, Thing, type Value } from './things';

export interface Dialect {
  plain(value: Exclude<Value, Thing>): string;
  /** What goes before and after a thing's items. */
  brackets(thing: Thing): [open: string, close: string];
  /** A thing that is written as a whole, and not item by item. */
  whole?(thing: Thing): string | undefined;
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

const quoted = (text: string, quote: string): string =>
  quote + JSON.stringify(text).slice(1, -1) + quote;

export const C: Dialect = {
  plain(value) {
    if (typeof value === 'string') return quoted(value, value.length === 1 ? "'" : '"');
    return value === null ? 'NULL' : String(value);
  },
  brackets: ({ items, capacity = 0 }) => ['{', items.length < capacity ? ', …}' : '}'],
  /** An array of characters that holds a string. Bytes outside ASCII come as negative numbers. */
  whole({ items, type }) {
    const end = type.startsWith('char[') ? items.indexOf(0) : 0;
    const bytes = items
      .slice(0, Math.max(end, 0))
      .map((item) => (typeof item === 'string' ? item.charCodeAt(0) : Number(item)));
    const isText =
      bytes.length > 0 &&
      bytes.every((byte) => byte < 0 || byte > 8) &&
      !items.slice(end).some((item) => typeof item === 'string');
    return isText ? quoted(new TextDecoder().decode(Uint8Array.from(bytes)), '"') : undefined;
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
  const whole = dialect.whole?.(value);
  if (whole) return whole.length > room + 20 ? `${whole.slice(0, room + 10)}…` : whole;
  const [open, close] = dialect.brackets(value);
  let text = '';
  for (let place = 0; place < items.length; place++) {
    const item = items[place];
    if (item === undefined) continue;
    const left = room - open.length - text.length;
    if (text) text += ', ';
    if (left <= 0) return `${open}${text}…${close.replace(', …', '')}`;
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
