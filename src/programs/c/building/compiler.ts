import type { Failure } from '../../../practice/exercises/check';
import type { ProgramMap } from '../probes';
import { withProbes } from '../probing/probe';
import { sourceOf, type Source } from '../probing/unit';
import { MOST_MEMORY, STACK_SIZE } from '../running/memory';
import { compileFailure, diagnosticsIn, linkFailure } from './diagnostics';
import {
  asClangWants,
  FREE_NAMES,
  headersLeftOut,
  olderStandardFor,
  standardFor,
  TOLERATED,
  zeroArrays,
} from './dialects';
import { toolchainOf, type Toolchain, type ToolResult } from './toolchain';

const STAND_INS = import.meta.glob<string>('../stand-ins/**', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export type CLanguage = 'c' | 'cpp';

export interface Order {
  language: CLanguage;
  code: string;
  files: Record<string, string>;
  /** Whether the language is only a guess. Much that looks like C compiles only as C++. */
  isGuess?: boolean;
  /** Whether its functions are to be called from outside, and not its `main`. */
  isLibrary?: boolean;
}

export interface Program {
  module: WebAssembly.Module;
  map: ProgramMap;
}

export type Built = Program | { failure: Failure };

const MAIN = '(program)';
const IS_SOURCE = /\.(c|cc|cpp|cxx)$/i;
const IS_CODE = /\.(c|cc|cpp|cxx|h|hh|hpp|inc|inl|tpp)$/i;

const FOR_EVERY_FILE = [
  '-isystem/usr/stand-ins',
  '-I.',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-D_WASI_EMULATED_SIGNAL',
  '-o',
  '-',
];
/** Names are kept because a subscript is known by the name that Clang gives it. */
const TO_TEXT = [
  '-S',
  '-emit-llvm',
  '-O0',
  '-g',
  '-fstandalone-debug',
  '-fno-discard-value-names',
  '-D__int64=long long',
];
const FOR_CPP = [
  '-fignore-exceptions',
  '-fno-strict-return',
  '-gomit-unreferenced-methods',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
];
/** No optimising, which could drop a write that the recorder expects. Only registers are shared out. */
const TO_OBJECT = ['-c', '-O1', '-Xclang', '-disable-llvm-passes', '-o', '-'];
const LIBRARIES = [
  'c++',
  'c++abi',
  'c-printscan-long-double',
  'c',
  'wasi-emulated-process-clocks',
  'wasi-emulated-signal',
];

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const errorsIn = ({ messages }: ToolResult): number =>
  diagnosticsIn(messages).filter(({ level }) => level === 'error').length;

/** Clang and LLD, which turn the reader's files into one module with probes in it. */
export class Compiler {
  private readonly run: Toolchain;
  private runtime?: Uint8Array;
  /** A program is often run again with other input. */
  private last?: { key: string; built: Built };

  constructor(llvm: WebAssembly.Module, system: ArrayBuffer) {
    this.run = toolchainOf(
      llvm,
      system,
      Object.entries(STAND_INS).map(([path, text]) => [path.slice(3), text]),
    );
  }

  async build({ language, code, files, isGuess, isLibrary }: Order): Promise<Built> {
    const sources = Object.entries(files).filter(
      ([name]) => IS_CODE.test(name) || code.includes(`include "${name}"`),
    );
    const order = { language, code, files: Object.fromEntries(sources), isGuess, isLibrary };
    const key = JSON.stringify(order);
    if (this.last?.key !== key) this.last = { key, built: await this.buildAfresh(order) };
    return this.last.built;
  }

  private async buildAfresh(order: Order): Promise<Built> {
    const names = Object.keys(order.files);
    const texts = new Map(
      Object.entries({ [MAIN]: order.code, ...order.files }).map(([name, text]) => [
        name,
        asClangWants(text, names),
      ]),
    );
    const isIncluded = (name: string): boolean =>
      [...texts.values()].some((text) => text.includes(`"${name}"`));
    const units = [MAIN, ...names.filter((name) => IS_SOURCE.test(name) && !isIncluded(name))];

    let results = await this.compileAll(order.language, units, texts);
    const failed = (): ToolResult | undefined => results.find(({ output }) => !output);
    if (failed() && order.isGuess && order.language === 'c') {
      const asCpp = await this.compileAll('cpp', units, texts);
      if (errorsIn(asCpp[asCpp.length - 1]) < errorsIn(failed() as ToolResult)) results = asCpp;
    }
    const sources = new Map(
      [...texts].map(([name, text]) => [name, sourceOf(name === MAIN ? '' : name, text)]),
    );
    const messages = failed()?.messages;
    if (messages !== undefined) return { failure: compileFailure(messages, sources) };
    return this.link(
      results.map(({ output }) => textOf(output as Uint8Array)),
      sources,
      order,
    );
  }

  /** As far as the first file that fails. */
  private async compileAll(
    language: CLanguage,
    units: string[],
    texts: Map<string, string>,
  ): Promise<ToolResult[]> {
    const results: ToolResult[] = [];
    const standard = standardFor(language, [...texts.values()].join());
    for (const unit of units)
      if (results.every(({ output }) => output))
        results.push(await this.compile(language, unit, texts, standard));
    return results;
  }

  /** A file that fails for a reason that GCC would let pass is tried again. */
  private async compile(
    language: CLanguage,
    unit: string,
    texts: Map<string, string>,
    standard: string,
    more: string[] = [],
  ): Promise<ToolResult> {
    const flags = [
      ...FOR_EVERY_FILE,
      ...TO_TEXT,
      ...TOLERATED,
      ...FREE_NAMES,
      ...(language === 'cpp' ? ['-xc++', ...FOR_CPP] : ['-xc']),
    ];
    const result = await this.run(
      [
        'clang',
        ...flags,
        ...more.flatMap((header) => ['-include', header]),
        `-std=${standard}`,
        `./${unit}`,
      ],
      texts,
    );
    // WebAssembly cannot call a function by a guessed type, as old C does when a header is left out.
    const missing = headersLeftOut(result.messages).filter((header) => !more.includes(header));
    if (missing.length > 0)
      return this.compile(language, unit, texts, standard, [...more, ...missing]);
    if (result.output) return result;
    const older = olderStandardFor(standard, result.messages);
    if (!zeroArrays(texts, result.messages) && !older) return result;
    const again = await this.compile(language, unit, texts, older ?? standard);
    return errorsIn(again) <= errorsIn(result) ? again : result;
  }

  private async object(flags: string[], name: string, text: string): Promise<Uint8Array> {
    const { output, messages } = await this.run(['clang', ...flags, name], [[name, text]]);
    if (!output) throw new Error(messages);
    return output;
  }

  private async link(
    compiled: string[],
    sources: Map<string, Source>,
    { isLibrary }: Order,
  ): Promise<Built> {
    const { texts, map } = withProbes(compiled, sources);
    this.runtime ??= await this.object(
      ['-c', '-O1', '-fno-builtin', ...FOR_EVERY_FILE],
      'runtime.c',
      STAND_INS['../stand-ins/runtime.c'],
    );
    const objects = new Map([['runtime.o', this.runtime]]);
    for (const text of texts)
      objects.set(`${objects.size}.o`, await this.object(TO_OBJECT, 'probed.ll', text));

    const { output, messages } = await this.run(
      [
        'wasm-ld',
        ...(isLibrary
          ? ['/usr/lib/wasm32-wasip1/crt1-reactor.o', '--entry=_initialize']
          : ['/usr/lib/wasm32-wasip1/crt1-command.o', '--undefined=__main_void']),
        ...objects.keys(),
        '-L/usr/lib/wasm32-wasip1',
        ...LIBRARIES.map((name) => `-l${name}`),
        '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
        ...['malloc', 'calloc', 'realloc', 'free'].map((name) => `--wrap=${name}`),
        ...['--stack-first', '-z', `stack-size=${STACK_SIZE}`, `--max-memory=${MOST_MEMORY}`],
        ...['--fatal-warnings', '--strip-all', '-o', '-'],
      ],
      objects,
    );
    if (!output) return { failure: linkFailure(messages, sources) };
    if (!isLibrary && !map.routines.some(({ name }) => name === 'main'))
      return { failure: { kind: 'undefined', detail: 'main' } };
    return { module: await WebAssembly.compile(output), map };
  }
}
