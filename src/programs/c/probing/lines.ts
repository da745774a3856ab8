/** The probes that follow a function's lines, its variables and its return. */
import type { Declared } from '../probes';
import { typeOf, valueOf, type Instruction } from './ir';
import { hasFlag, type Node } from './metadata';
import type { Unit } from './unit';

export const RETURN_SLOT = '@probe.returned';

/** Library functions that depend on nothing but the variables that are recorded. */
const CERTAIN =
  /^(llvm\.|(printf|puts|putchar|abs|strlen|strcmp)$|_ZNK?St3__2(?!.*(istream|random|chrono|engine|rsB|getline)))/;

/** Closing braces, the jumps between blocks and the making of room are no steps of the reader's. */
function isAStep({ op, callee }: Instruction, text: string): boolean {
  if (op === 'br' || op === 'ret') return /^(break|continue|goto|return)\b/.test(text);
  return (
    /^(load|store|call|declare)$/.test(op) &&
    !text.startsWith('}') &&
    !/^llvm\.stack|D[12]B?\w*Ev$/.test(callee ?? '')
  );
}

function placeOf(unit: Unit, instruction: Instruction): number | undefined {
  const { source, line: exact, scope } = unit.locate(instruction) ?? {};
  if (!source || !exact || !scope) return undefined;
  const scopes = [scope];
  for (const inner of scopes)
    if (inner.kind !== 'DISubprogram') scopes.push(unit.metadata.get(inner.fields.scope));
  const line = source.starts[exact] || exact;
  const asksForInput = /scanf|cin\s*>>|gets|getline/.test(source.lines[line - 1]);
  return (
    unit.whole.map.places.push({
      file: source.file,
      line,
      scopes: scopes.map(({ id }) => id),
      asksForInput,
    }) - 1
  );
}

function probeSteps(unit: Unit, body: Instruction[]): void {
  const { edits, metadata, whole } = unit;
  const isParameter = ({ op, operands }: Instruction): boolean =>
    op === 'declare' && !!metadata.get(operands[1]).fields.arg;
  /** The line of each probe so far, and how many there were at each label. */
  const probed: number[] = [];
  const labels = new Map<string, number>();
  let current = 0;

  for (const instruction of body.slice(body.findLastIndex(isParameter) + 1)) {
    const { op, result, operands, callee } = instruction;
    if (op === 'label') {
      labels.set(result as string, probed.length);
      current = 0;
    }
    const found = unit.locate(instruction);
    if (!found) continue;
    const { source, text } = found;
    const line = source.starts[found.line] || found.line;
    const facts = whole.map.sources.get(source.file);
    if (callee && !whole.own.has(callee) && !CERTAIN.test(callee)) facts?.uncertain.push(line);

    const loopsFrom =
      op === 'br'
        ? operands
            .map((operand) => labels.get(valueOf(operand)))
            .find((count) => count !== undefined)
        : undefined;
    if (line !== current && isAStep(instruction, text)) {
      edits.before(instruction, edits.probe('line', placeOf(unit, instruction) as number));
      probed.push((current = line));
    }
    if (loopsFrom === undefined) continue;
    const isWhile = /^(while\b|for\s*\(\s*;\s*;\s*\))/.test(source.lines[line - 1].trim());
    const lines = new Set(probed.slice(loopsFrom));
    // `while (1)` has no code of its own, and a loop on one line never comes to another.
    if (lines.size <= 1 || (isWhile && !lines.has(line))) {
      const place = placeOf(unit, instruction) as number;
      if (lines.size === 1 && !isWhile) whole.map.places[place].line = probed[probed.length - 1];
      edits.before(instruction, edits.probe('again', place));
    }
    if (isWhile && lines.size > 1) facts?.plainLoops.push(line);
  }
}

function probeVariables(unit: Unit, body: Instruction[]): void {
  const { edits, metadata, types, whole } = unit;
  const declared = new Set<string>();
  for (const instruction of body) {
    const { op, operands, callee = '' } = instruction;
    if (/D[12]B?\w*Ev$/.test(callee) && declared.has(valueOf(operands[0])))
      edits.before(instruction, edits.probe('retire', `ptr ${valueOf(operands[0])}`));
    if (op !== 'declare') continue;

    const node = metadata.get(operands[1]);
    const { name = '', scope = '', arg } = node.fields;
    const isLength = name.startsWith('__vla_expr');
    if (
      !name ||
      name.startsWith('__zeroed') ||
      (hasFlag(node, 'Artificial') && name !== 'this' && !isLength)
    )
      continue;
    let type = types.read(node.fields.type);
    if (name === 'this' && type.kind === 'pointer') type = { ...type, isReference: true };
    const variable: Declared = isLength
      ? { name: node.id, type, scope, role: 'length' }
      : { name, type, scope, role: arg ? 'parameter' : 'local' };

    let address = valueOf(operands[0]);
    declared.add(address);
    const lines = [];
    // The way from the address to the variable: through a pointer, or to one name of a structured binding.
    for (const [, offset] of operands[2].matchAll(/DW_OP_(?:deref|plus_uconst, (\d+))/g)) {
      const next = edits.newValue();
      lines.push(
        offset
          ? `  ${next} = getelementptr i8, ptr ${address}, i32 ${offset}`
          : `  ${next} = load ptr, ptr ${address}`,
      );
      address = next;
    }
    // Such a variable is a name for memory that already has its value.
    if (
      lines.length > 0 ||
      body.some(
        (other) =>
          other !== instruction && other.op === 'declare' && other.operands[0] === operands[0],
      )
    )
      variable.role = 'alias';
    edits.after(
      instruction,
      ...lines,
      edits.probe('declare', whole.map.variables.push(variable) - 1, `ptr ${address}`),
    );
  }
}

export function probeLines(unit: Unit, routine: Node, header: string, body: Instruction[]): void {
  const { edits, metadata, types, whole } = unit;
  const { name = '', line, type, scope } = routine.fields;
  const number =
    whole.map.routines.push({
      name:
        name.startsWith('operator()') && !metadata.get(scope).fields.name
          ? 'lambda'
          : name.replace(/(?<!operator<?)<.*/, ''),
      file: unit.sourceOf(routine)?.file ?? '',
      line: Number(line),
      returns: types.read(metadata.get(metadata.get(type).fields.types).items[0]),
    }) - 1;
  const first = body.find(({ op }) => op !== 'label' && op !== 'alloca') as Instruction;
  const top = edits.newValue();
  edits.before(
    first,
    `  ${top} = call ptr @llvm.stacksave.p0()`,
    edits.probe('enter', number, `ptr ${top}`),
  );
  probeSteps(unit, body);
  probeVariables(unit, body);

  for (const instruction of body.filter(({ op }) => op === 'ret')) {
    const [returned] = instruction.operands;
    // On WebAssembly a constructor or a destructor gives back `this`.
    if (typeOf(returned) && !header.includes(' returned '))
      edits.before(
        instruction,
        `  store ${returned}, ptr ${RETURN_SLOT}`,
        edits.probe('leave', `ptr ${RETURN_SLOT}`),
      );
    else
      edits.before(
        instruction,
        edits.probe('leave', `ptr ${header.includes(' %agg.result') ? '%agg.result' : 'null'}`),
      );
  }
}
