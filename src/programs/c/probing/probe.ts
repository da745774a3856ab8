import type { Failure } from '../../../practice/exercises/check';
import { GLOBALS_EXPORT, ProgramMap } from '../probes';
import { probeAccesses } from './accesses';
import { bare, globalIn, notedAs, parseInstruction, partsOf, type Instruction } from './ir';
import { probeLines, RETURN_SLOT } from './lines';
import { paddedGlobal, padLocals } from './padding';
import { hasFlag, type Node } from './metadata';
import { Unit, type Source, type Whole } from './unit';
import { probeWrites } from './writes';

const nameIn = (header: string): string => globalIn(header)?.slice(1) ?? '';

/** A function's debug information, if the reader wrote it. */
function ownRoutine(unit: Unit, header: string): Node | undefined {
  const routine = unit.metadata.get(notedAs(header));
  return unit.sourceOf(routine) && !hasFlag(routine, 'Artificial') && !hasFlag(routine, 'Thunk')
    ? routine
    : undefined;
}

/** The same for the global that a line defines. */
function ownGlobal(unit: Unit, line: string): Node | undefined {
  if (!line.startsWith('@')) return undefined;
  const node = unit.metadata.get(unit.metadata.get(notedAs(line)).fields.var);
  return node.fields.name && !node.fields.name.startsWith('_vtable') && unit.sourceOf(node)
    ? node
    : undefined;
}

/** A function that declares the file's globals and static variables, to be called before the program starts. */
function globalsOf(unit: Unit, lines: string[], number: number): string[] {
  const { edits, types, whole } = unit;
  const calls = lines.flatMap((line) => {
    const [, literal, size] = /^(@\.str[.\d]*) = .*? \[(\d+) x i8]/.exec(line) ?? [];
    if (literal) return edits.probe('literal', `ptr ${literal}`, +size);
    const node = ownGlobal(unit, line);
    if (!node) return [];
    const { name = '' } = node.fields;
    const [address, type] = [globalIn(line) as string, types.read(node.fields.type)];
    if (type.kind === 'array' && type.element.kind === 'array') unit.grids.add(address);
    return edits.probe(
      'declare',
      whole.map.variables.push({ name, type, scope: '', role: 'global' }) - 1,
      `ptr ${address}`,
    );
  });
  const name = GLOBALS_EXPORT + number;
  return [`define void @${name}() "wasm-export-name"="${name}" {`, ...calls, '  ret void', '}'];
}

/** Old C lets a call leave out arguments, and WebAssembly does not. */
function shortCallIn(unit: Unit, body: Instruction[]): Failure | undefined {
  const call = body.find(
    ({ callee = '', operands }) => operands.length < (unit.whole.own.get(callee) ?? 0),
  );
  const { source, line } = (call && unit.locate(call)) ?? {};
  return (
    call && {
      kind: 'compile',
      detail: `too few arguments to ${call.callee}`,
      line,
      file: source?.file || undefined,
    }
  );
}

/** A program's `open` or `read` must not take the place of the C library's. */
function withOwnNames(text: string, names: Set<string>): string {
  return text.replace(/c"[^"]*"|@(\w+)(?![.$])\b/g, (found, name) =>
    names.has(name) ? `@own.${name}` : found,
  );
}

function probed(unit: Unit, lines: string[], number: number): string {
  const { edits } = unit;
  const written = [globalsOf(unit, lines, number)];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.startsWith('!') || /^declare .*@llvm\.stacksave/.test(line)) continue;
    if (!line.startsWith('define ')) {
      written.push([
        ownGlobal(unit, line)
          ? paddedGlobal(bare(line))
          : bare(line).replace(/^declare !dbg !\d+/, 'declare'),
      ]);
      continue;
    }
    const end = lines.indexOf('}', at);
    const body = lines.slice(at + 1, end).map(parseInstruction);
    const routine = ownRoutine(unit, line);
    if (routine) {
      probeLines(unit, routine, line, body);
      probeAccesses(unit, body);
      padLocals(edits, body);
      unit.whole.failure ??= shortCallIn(unit, body);
    }
    probeWrites(unit, body, !!routine);
    // Without its attributes, `optnone` among them, a function takes less of the browser's call stack.
    written.push([routine ? bare(line).replace(/ #\d+/, '') : bare(line)], edits.applied(body));
    at = end - 1;
  }
  const [globals, ...rest] = written;
  return [
    ...rest.flat(),
    ...globals,
    ...edits.declarations(),
    'declare ptr @llvm.stacksave.p0()',
    `${RETURN_SLOT} = internal global [2 x i128] zeroinitializer`,
  ].join('\n');
}

/** Puts the probes into each compiled file of a program, and takes the debug information out. */
export function withProbes(
  compiled: string[],
  sources: Map<string, Source>,
): { texts: string[]; map: ProgramMap; failure?: Failure } {
  const whole: Whole = { map: new ProgramMap(), sources, defined: new Set(), own: new Map() };
  for (const { file } of sources.values())
    whole.map.sources.set(file, { plainLoops: [], uncertain: [] });
  const files = compiled.map((text) => text.replace(/^(@\S+ = )common /gm, '$1weak ').split('\n'));
  const names = new Set<string>();
  const units = files.map((lines) => {
    const unit = new Unit(whole, lines);
    for (const line of lines.filter((line) => /^(define |@\S+ = .*\balias )/.test(line))) {
      whole.defined.add(nameIn(line));
      if (ownRoutine(unit, line))
        whole.own.set(
          nameIn(line),
          partsOf(/\((.*)\)/.exec(line.slice(line.indexOf('@')))?.[1] ?? '').filter(
            (part) => part !== '...',
          ).length,
        );
    }
    for (const line of lines.filter(
      (line) => /^(define |@)/.test(line) && !line.includes(' comdat'),
    ))
      if (
        !/^(_|main$)/.test(nameIn(line)) &&
        (ownGlobal(unit, line) || (line[0] !== '@' && ownRoutine(unit, line)))
      )
        names.add(nameIn(line));
    return unit;
  });
  const texts = units.map((unit, number) =>
    withOwnNames(probed(unit, files[number], number), names),
  );
  return { texts, map: whole.map, failure: whole.failure };
}
