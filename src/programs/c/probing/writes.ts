/** The probes that report each write, so that the recorder looks only at what has changed. */
import { extentOf, isPointer, sizeOf, typeOf, valueOf, type Instruction } from './ir';
import type { Unit } from './unit';

export const SCANNERS = /^[fs]?scanf(_s)?$/;
export const COPIERS = /^llvm\.mem(cpy|move|set)\./;
const READERS =
  /^(llvm\.|f?printf|f?put|str(len|n?cmp|r?chr|str)$|mem(cmp|chr)$|f(open|close|eof|getc)$|free$|realloc$|system$|__cxa|_Zd|_ZNK|_ZNSt3__213basic_ostream)/;
/** Functions that leave a C string at their first argument. Those of the second kind do so only if they succeed. */
const SURE_OF_TEXT = /^(str(cpy|cat)(_s)?|sprintf(_s)?|gets(_s)?)$/;
const MAYBE_TEXT = /^(fgets|strn(cpy|cat)|snprintf|_?itoa|_?strrev)$/;

const pointerOf = (operand: string): string => `ptr ${valueOf(operand)}`;

/** What a function that is already compiled may have written, judged by its name and its arguments. */
function probeCall({ edits }: Unit, instruction: Instruction): void {
  const { callee = '', operands, result } = instruction;
  const pointers = operands.filter(isPointer);
  const add = (...lines: string[]): void => edits.after(instruction, ...lines);
  const size = edits.newValue();

  if (SCANNERS.test(callee)) {
    const [format, ...targets] = pointers.slice(callee.startsWith('scanf') ? 0 : 1).map(pointerOf);
    return add(
      ...targets.map((target, nth) => edits.probe('scanned', format, nth, `i32 ${result}`, target)),
    );
  }
  if (pointers.length === 0) return;
  const first = pointerOf(pointers[0]);
  if (SURE_OF_TEXT.test(callee) || MAYBE_TEXT.test(callee))
    return add(edits.probe('text', first, +SURE_OF_TEXT.test(callee)));
  if (/^(qsort|fread)$/.test(callee))
    return add(
      `  ${size} = mul i32 ${valueOf(operands[1])}, ${valueOf(operands[2])}`,
      edits.probe('write', first, `i32 ${size}`),
    );
  if (callee.startsWith('_ZNSt3__26__sort'))
    return add(
      ...[0, 1].map((nth) => `  ${size}.${nth} = ptrtoint ${pointerOf(pointers[nth])} to i32`),
      `  ${size} = sub i32 ${size}.1, ${size}.0`,
      edits.probe('write', first, `i32 ${size}`),
    );
  if (/basic_istream.*(get|getline|read)EPc/.test(callee))
    return add(edits.probe('text', pointerOf(pointers[1]), 0));
  for (const pointer of pointers)
    if (
      !valueOf(pointer).startsWith('@.str') &&
      (pointer.includes('sret(') || !READERS.test(callee))
    )
      add(edits.probe('write', pointerOf(pointer), `i32 ${extentOf(pointer) ?? 1}`));
}

/** The library's templates are probed too, since they are what changes a container. */
export function probeWrites(unit: Unit, body: Instruction[], isOwn: boolean): void {
  const { edits, whole } = unit;
  const locals = new Set(body.flatMap(({ op, result }) => (op === 'alloca' ? result : [])));
  for (const instruction of body) {
    const { op, operands, callee, result } = instruction;
    if (op === 'store' && (isOwn || !locals.has(valueOf(operands[1]))))
      edits.before(
        instruction,
        edits.probe('write', pointerOf(operands[1]), `i32 ${sizeOf(typeOf(operands[0]))}`),
      );
    if (!callee || callee.startsWith('%') || whole.defined.has(callee)) continue;
    if (COPIERS.test(callee))
      edits.before(
        instruction,
        edits.probe('write', pointerOf(operands[0]), `i32 ${valueOf(operands[2])}`),
      );
    else if (isOwn && /^(malloc|_Zn[wa]m)$/.test(callee))
      edits.after(instruction, edits.probe('fresh', `ptr ${result}`));
    else probeCall(unit, instruction);
  }
}
