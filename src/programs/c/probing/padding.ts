/**
 * Leaves a byte free after each of the reader's variables. A pointer to the start of one array is
 * then never also a pointer past the end of another, and `a[-1]` can be told from `end[-1]`.
 */
import type { Edits } from './edits';
import { partsOf, valueOf, type Instruction } from './ir';

export function padLocals(edits: Edits, body: Instruction[]): void {
  const declared = new Set(
    body.flatMap(({ op, operands }) => (op === 'declare' ? valueOf(operands[0]) : [])),
  );
  for (const instruction of body.filter(
    ({ op, result = '' }) => op === 'alloca' && declared.has(result),
  )) {
    const [type, count, ...rest] = instruction.operands;
    const more = edits.newValue();
    if (count.startsWith('i32 ')) edits.before(instruction, `  ${more} = add ${count}, 1`);
    const operands = count.startsWith('i32 ') ? [type, `i32 ${more}`] : [`{ ${type}, i8 }`, count];
    instruction.text = `  ${instruction.result} = alloca ${[...operands, ...rest].join(', ')}`;
  }
}

export function paddedGlobal(line: string): string {
  const [, before, rest] = /^(.*? (?:global|constant) )(.*)$/.exec(line) ?? [];
  const [typed, ...after] = partsOf(rest ?? '');
  // A type ends at the first space that is in no brackets or quotes.
  const [type] = partsOf(typed?.replaceAll(' ', ', ') ?? '');
  if (!type) return line;
  return `${before}${[`{ ${type.replaceAll(', ', ' ')}, i8 } { ${typed}, i8 0 }`, ...after].join(', ')}`;
}
