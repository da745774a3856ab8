import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import { isStackOverflow } from '../core/method';
import type { Failure, Returned, Subject } from '../practice/exercises/check';
import { importText } from './data-url';
import { instrument, PROBES } from './instrument';
import { CONSOLE, made, printedSoFar, requested, resetLimits, Stopped, tick } from './limits';

const FILE = 'your-code.js';

/** How each browser says that a row which is not there was indexed. */
const PAST_THE_EDGE = [
  /of undefined \((reading|setting) '-?\d+'\)/, // Chromium
  /^can't access property "?-?\d+"?, .* is undefined$|\] is undefined$/, // Firefox, new and old
  /^undefined is not an object \(evaluating '.*\]( = .*)?'\)$/s, // WebKit
];

function failureOf(error: unknown): Failure {
  const { stack = '', loc, name, message = '' } = Object(error);
  if (loc) return { kind: 'syntax', line: loc.line, detail: message.replace(/ \(\d+:\d+\)$/, '') };
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(stack)?.[1]) || undefined;
  if (error instanceof Stopped) return { kind: error.kind, detail: error.detail, line };
  if (isStackOverflow(error)) return { kind: 'depth', line };
  const detail = error instanceof Error ? `${name}: ${message}` : String(error);
  return {
    kind: 'error',
    line,
    // A message may quote the code, and the reader did not write the probes.
    detail: detail.replace(new RegExp(Object.values(PROBES).join('|'), 'g'), ''),
    pastTheEdge: error instanceof TypeError && PAST_THE_EDGE.some((words) => words.test(message)),
  };
}

/** Runs an action with fresh limits, and catches whatever the reader's code does. */
export function guarded(action: () => unknown): Returned {
  resetLimits();
  try {
    return { value: action(), printed: printedSoFar() };
  } catch (error) {
    return { failure: failureOf(error), printed: printedSoFar() };
  }
}

/** Sucrase blames a slip inside an arrow function on its first line. A parser that never backs up does not. */
function relocated(error: unknown, code: string): unknown {
  const { loc } = Object(error);
  const cursor = parser.configure({ dialect: 'ts' }).parse(code).cursor();
  while (loc && cursor.next()) {
    if (!cursor.type.isError) continue;
    const line = code.slice(0, cursor.from).split('\n').length;
    if (line > loc.line) return { loc: { line }, message: 'Unexpected token' };
    break;
  }
  return error;
}

export type Module = Record<string, unknown>;

const BUILT_IN = {
  [PROBES.tick]: tick,
  [PROBES.made]: made,
  [PROBES.requested]: requested,
  require(name: string): never {
    throw new Stopped('import', name);
  },
  console: CONSOLE,
};

interface Compiling {
  /** The names that will be in scope. */
  names?: string[];
  /** A function to give even if it is not exported. */
  wanted?: string;
  /** For code that is not the reader's, and whose lines mean nothing to them. */
  file?: string;
}

/** Gives a function that runs the code from the top and gives its exports, or throws its syntax error. */
export async function compile(
  code: string,
  { names = [], wanted, file = FILE }: Compiling,
): Promise<(scope: Module) => Module> {
  try {
    const stripped = transform(code, {
      transforms: ['typescript', 'imports'],
      keepUnusedImports: true,
    }).code;
    const also = wanted
      ? `if (typeof ${wanted} === 'function') exports.${wanted} = ${wanted};`
      : '';
    // The wrapper starts on the code's first line, so errors keep the reader's numbering.
    const run = await importText<(scope: Module) => (exports: Module) => void>(
      `export default ({${[...Object.keys(BUILT_IN), ...names]}}) => (exports) => {${instrument(stripped)}\n;${also}}`,
      file,
    );
    return (scope) => {
      const exports: Module = {};
      run({ ...scope, ...BUILT_IN })(exports);
      return exports;
    };
  } catch (error) {
    const located = relocated(error, code);
    return () => {
      throw located;
    };
  }
}

export function missing(name: string): Error {
  return new Stopped('undefined', name);
}

export async function typescriptSubject(code: string, name: string): Promise<Subject> {
  const evaluate = await compile(code, { wanted: name });
  let answer: (...args: unknown[]) => unknown;
  return {
    load: () =>
      guarded(() => {
        answer = evaluate({})[name] as typeof answer;
        if (typeof answer !== 'function') throw missing(name);
      }),
    call: (args) =>
      guarded(() => {
        const value = answer(...args);
        return typeof value === 'object' && value && Symbol.iterator in value
          ? [...(value as Iterable<unknown>)]
          : value;
      }),
  };
}
