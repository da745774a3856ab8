import { GLOBALS_EXPORT, ProgramMap } from '../probes';
import { probeAccesses } from './accesses';
import { bare, globalIn, notedAs, parseInstruction } from './ir';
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
  return node.fields.name && unit.sourceOf(node) ? node : undefined;
}

/** A function that declares the file's globals and static variables, to be called before the program starts. */
function globalsOf(unit: Unit, lines: string[], number: number): string[] {
  const { edits, types, whole } = unit;
  const calls = lines.flatMap((line) => {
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
): { texts: string[]; map: ProgramMap } {
  const whole: Whole = { map: new ProgramMap(), sources, defined: new Set(), own: new Set() };
  for (const { file } of sources.values())
    whole.map.sources.set(file, { plainLoops: [], uncertain: [] });
  const files = compiled.map((text) => text.split('\n'));
  const units = files.map((lines) => {
    const unit = new Unit(whole, lines);
    for (const line of lines.filter((line) => /^(define |@\S+ = .*\balias )/.test(line))) {
      whole.defined.add(nameIn(line));
      if (ownRoutine(unit, line)) whole.own.add(nameIn(line));
    }
    return unit;
  });
  return {
    texts: units.map((unit, number) => probed(unit, files[number], number)),
    map: whole.map,
  };
}
