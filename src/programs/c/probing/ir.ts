/** Just enough of LLVM's text form to find out what an instruction reads, writes and calls. */

export interface Instruction {
  text: string;
  /** The value that it defines. */
  result?: string;
  /** Such as `load` or `call`. It is `label` at the start of a block. */
  op: string;
  /** Each with its type and attributes. For a call, its arguments. */
  operands: string[];
  callee?: string;
  /** Its place in the source, as the name of a node of the metadata. */
  location?: string;
}

const NAME = String.raw`(?:"[^"]*"|[\w.$-]+)`;
const INSTRUCTION = new RegExp(`^  (?:(%${NAME}) = )?(?:\\w*tail )?(\\w+) ?(.*)$`);
const CALLEE = new RegExp(`([@%]${NAME})\\((.*)\\)(?: #\\d+)?$`);
const LAST_VALUE = /(?:(?:getelementptr|inttoptr|ptrtoint) .*\)|[%@]"[^"]*"|\S+)$/;
const GLOBAL = new RegExp(`@${NAME}`);

/** A line without the notes that tie it to the metadata. */
export function bare(line: string): string {
  return line.includes(' !') ? line.replace(/(?:,? ![\w.]+ !\d+)+(?=( \{)?$)/, '') : line;
}

export function notedAs(line: string): string | undefined {
  return /!dbg (!\d+)[^"]*$/.exec(line)?.[1];
}

/** Splits at the commas that are in no brackets or quotes. */
export function partsOf(text: string): string[] {
  const parts = [];
  let [depth, from] = [0, 0];
  for (const { 0: sign, index } of text.matchAll(/"[^"]*"|[,()[\]{}]/g)) {
    if ('([{'.includes(sign)) depth++;
    else if (')]}'.includes(sign)) depth--;
    else if (sign === ',' && depth === 0) {
      parts.push(text.slice(from, index).trim());
      from = index + 1;
    }
  }
  return text ? [...parts, text.slice(from).trim()] : [];
}

export function parseInstruction(line: string): Instruction {
  const declared = /^ +#dbg_declare\((.*)\)$/.exec(line);
  if (declared) {
    const operands = partsOf(declared[1]);
    return { text: '', op: 'declare', operands, location: operands[3] };
  }
  const text = /^ +#dbg_/.test(line) ? '' : bare(line);
  const label = /^([\w.]+):/.exec(text);
  if (label) return { text, result: `%${label[1]}`, op: 'label', operands: [] };
  const [, result, op = '', rest = ''] = INSTRUCTION.exec(text) ?? [];
  const [, callee, given = ''] = (op === 'call' && CALLEE.exec(rest)) || [];
  const operands = partsOf(
    op === 'call' ? given : rest.replace(/^((inbounds|nuw|nsw|nusw|volatile) )+/, ''),
  );
  return { text, result, op, operands, callee: callee?.replace(/^@/, ''), location: notedAs(line) };
}

export const valueOf = (operand: string): string => LAST_VALUE.exec(operand)?.[0] ?? '';
export const typeOf = (operand: string): string =>
  operand.slice(0, -valueOf(operand).length).trim();
export const isPointer = (operand: string): boolean => operand.startsWith('ptr ');

/** The first global that some text names. */
export const globalIn = (text: string): string | undefined => GLOBAL.exec(text)?.[0];

/** A constant for the size of a type, which LLVM works out. */
export const sizeOf = (type: string): string =>
  `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;

/** How many bytes an argument or a call's result is known to point at. */
export function extentOf(operand: string): string | undefined {
  const returned = /sret\((.*)\) align/.exec(operand)?.[1];
  return returned ? sizeOf(returned) : /dereferenceable\((\d+)\)/.exec(operand)?.[1];
}
