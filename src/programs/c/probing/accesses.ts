/** The probes that check each subscript and each use of a pointer, before it is too late. */
import type { Subscript } from '../probes';
import { globalIn, isPointer, sizeOf, typeOf, valueOf, type Instruction } from './ir';
import type { Unit } from './unit';
import { COPIERS, SCANNERS } from './writes';

const LIBRARY_SUBSCRIPT =
  /^_ZNK?St3__2\d+(vector|basic_string|array|deque)I(b?).*(ix|2at)(B\w+)?Em$/;
/** Functions that cannot take a null pointer, which is what a file that would not open gives. */
const NEED_POINTERS =
  /^(f(scanf|scanf_s|gets|getc|eof|read|close|printf|puts|putc)|getc|str(len|cpy|cmp|cat))$/;
const INPUT = /^([fs]?scanf(_s)?$|_ZNSt3__2.*rs(B|E|I))/;

/** One pair of square brackets. Each part is a value of the compiled code. */
interface Indexing {
  of: Subscript['of'];
  base: string;
  index: string;
  length: string;
  stride: string;
  /** For a row whose length is a variable, that length. */
  width?: string;
}

function indexingIn({
  op,
  result = '',
  operands,
  callee = '',
  text,
}: Instruction): Indexing | undefined {
  const [base, index] = [operands[op === 'call' ? operands.length - 2 : 1], operands.at(-1)].map(
    (operand) => valueOf(operand ?? ''),
  );
  if (op === 'getelementptr' && result.startsWith('%arrayidx')) {
    const [, length, element] =
      (operands.length === 4 && /^\[(\d+) x (.*)\]$/.exec(operands[0])) || [];
    // An array of one at the end of a struct is the old way to ask for any number.
    return {
      of: 'memory',
      base,
      index,
      length: +length > 1 ? length : '-1',
      stride: sizeOf(element ?? operands[0]),
    };
  }
  const [, container, isOfBits] = LIBRARY_SUBSCRIPT.exec(callee) ?? [];
  if (!container) return undefined;
  const of =
    container === 'basic_string'
      ? 'string'
      : container === 'vector' && !isOfBits
        ? 'vector'
        : 'container';
  return {
    of,
    base,
    index,
    length: '-1',
    stride: /dereferenceable\((\d+)\)/.exec(text)?.[1] ?? '1',
  };
}

/** The addresses that an instruction reads or writes, with their sizes. */
function usesOf({
  op,
  operands,
  callee = '',
}: Instruction): { address: string; size: string; writes: boolean }[] {
  if (op === 'load')
    return [{ address: valueOf(operands[1]), size: sizeOf(operands[0]), writes: false }];
  if (op === 'store')
    return [{ address: valueOf(operands[1]), size: sizeOf(typeOf(operands[0])), writes: true }];
  return (op === 'call' ? operands.filter(isPointer) : []).flatMap((operand, nth) => {
    const address = valueOf(operand);
    if (COPIERS.test(callee)) return { address, size: valueOf(operands[2]), writes: nth === 0 };
    const isUsed =
      operand.includes('dereferenceable(') || SCANNERS.test(callee) || NEED_POINTERS.test(callee);
    return isUsed
      ? { address, size: '1', writes: INPUT.test(callee) || (nth === 0 && /aS(B|E)/.test(callee)) }
      : [];
  });
}

export function probeAccesses(unit: Unit, body: Instruction[]): void {
  const { edits, whole } = unit;
  const definitions = new Map(body.map((instruction) => [instruction.result, instruction]));
  const indexedAsPointers = new Set<string | undefined>(
    body.flatMap(
      (each) =>
        (each.op === 'getelementptr' && each.operands.length === 3 && indexingIn(each)?.base) || [],
    ),
  );
  const sites = new Map<
    Instruction | undefined,
    Indexing & { site: Subscript; row?: Instruction }
  >();

  /** The instructions by which an address was worked out, the last first, and the pointer that they began with. */
  function trace(address: string): { steps: Instruction[]; root: string } {
    const step = definitions.get(address);
    if (step?.op !== 'getelementptr')
      return {
        steps: step ? [step] : [],
        root: address.startsWith('%') ? address : (globalIn(address) ?? address),
      };
    const { steps, root } = trace(valueOf(step.operands[1]));
    return { steps: [step, ...steps], root };
  }

  function probeSubscript(instruction: Instruction, indexing: Indexing): void {
    // The row of an array whose width is a variable is reached by a multiplication.
    const product = definitions.get(indexing.index);
    if (product?.op === 'mul' && indexedAsPointers.has(instruction.result)) {
      const [[index, width], stride] = [product.operands.map(valueOf), edits.newValue()];
      edits.before(instruction, `  ${stride} = mul i32 ${width}, ${indexing.stride}`);
      indexing = { ...indexing, index, width, stride };
    }
    const from = definitions.get(indexing.base);
    const before = from?.op === 'load' ? definitions.get(valueOf(from.operands[1])) : from;
    const outer = sites.get(before);
    const name =
      outer?.site.name ??
      /^[\p{L}\d_.>-]+(?=\s*\[)/u.exec(unit.locate(instruction)?.text ?? '')?.[0] ??
      '';
    const site: Subscript = {
      name,
      of: indexing.of,
      isRow: false,
      isUnused: indexing.of === 'memory',
      writes: false,
    };
    const number = whole.map.subscripts.push(site) - 1;
    sites.set(instruction, { ...indexing, site, row: outer && !outer.row ? before : undefined });

    let { length } = indexing;
    if (outer) outer.site.isUnused = false;
    if (outer && !outer.row) {
      outer.site.isRow = true;
      length = outer.width ?? length;
      edits.before(
        instruction,
        edits.probe(
          'cell',
          number,
          `ptr ${outer.base}`,
          `i32 ${outer.index}`,
          `i32 ${indexing.index}`,
        ),
      );
    }
    edits.before(
      instruction,
      edits.probe(
        'subscript',
        number,
        `ptr ${indexing.base}`,
        `i32 ${indexing.index}`,
        `i32 ${length}`,
        `i32 ${indexing.stride}`,
      ),
    );
  }

  for (const instruction of body) {
    const indexing = indexingIn(instruction);
    if (indexing) probeSubscript(instruction, indexing);
    const { callee = '', operands } = instruction;
    if (SCANNERS.test(callee) && !operands.every(isPointer)) {
      const [format, ...targets] = operands.slice(callee.startsWith('scanf') ? 0 : 1);
      const values = targets.reduce((bits, target, nth) => bits | (+!isPointer(target) << nth), 0);
      edits.before(
        instruction,
        edits.probe('scanning', `ptr ${valueOf(format)}`, values, +callee.endsWith('_s')),
      );
    }

    for (const { address, size, writes } of usesOf(instruction)) {
      if (definitions.get(address)?.op === 'alloca') continue;
      const { steps, root } = trace(address);
      const passed = steps.flatMap((step) => sites.get(step) ?? []);
      for (const { site } of passed)
        Object.assign(site, { isUnused: false, writes: site.writes || writes });
      if (address !== root || !root.startsWith('@'))
        edits.before(
          instruction,
          edits.probe(
            'access',
            `ptr ${root}`,
            `ptr ${address}`,
            `i32 ${size}`,
            +(writes && (instruction.op === 'store' || COPIERS.test(callee))),
          ),
        );
      const isOfCell =
        instruction.op !== 'call' && unit.grids.has(root) && !passed.some(({ row }) => row);
      if (isOfCell)
        edits.before(instruction, edits.probe('cellAt', `ptr ${root}`, `ptr ${address}`, +writes));
    }
  }
}
