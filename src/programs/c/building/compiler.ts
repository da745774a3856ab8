import type { Failure } from '../../../practice/exercises/check';
import type { ProgramMap } from '../probes';
import { withProbes } from '../probing/probe';
import { sourceOf, type Source } from '../probing/unit';
import { MOST_MEMORY, STACK_SIZE } from '../running/memory';
import { compileFailure, diagnosticsIn, linkFailure } from './diagnostics';
import { asClangWants, FREE_NAMES, standardFor, TOLERATED } from './dialects';
import { mended, PRELUDE } from './mending';
import { toolchainOf, type Toolchain } from './toolchain';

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
  '-ferror-limit=200',
  '-fno-caret-diagnostics',
  '-D__int64=long long',
];
const FOR_LANGUAGE = {
  // Older compilers let two files define one variable.
  c: ['-xc', '-fcommon'],
  cpp: [
    '-xc++',
    '-fignore-exceptions',
    '-fno-strict-return',
    '-gomit-unreferenced-methods',
    '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  ],
};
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

const MOST_TRIES = 4;

interface Attempt {
  /** The files as they were compiled, and what each became. */
  texts: Map<string, string>;
  compiled: string[];
  messages: string;
  errors: number;
}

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
      Object.entries({ [MAIN]: order.code, [PRELUDE]: '', ...order.files }).map(([name, text]) => [
        name,
        asClangWants(text, names),
      ]),
    );
    const isIncluded = (name: string): boolean =>
      [...texts.values()].some((text) => text.includes(`"${name}"`));
    const units = [MAIN, ...names.filter((name) => IS_SOURCE.test(name) && !isIncluded(name))];

    let attempt = await this.compile(order.language, units, texts);
    if (attempt.errors > 0 && order.isGuess && order.language === 'c') {
      const asCpp = await this.compile('cpp', units, texts);
      if (asCpp.errors < attempt.errors) attempt = asCpp;
    }
    const own = [...attempt.texts].filter(([name]) => name !== PRELUDE);
    const sources = new Map(
      own.map(([name, text]) => [name, sourceOf(name === MAIN ? '' : name, text)]),
    );
    if (attempt.errors > 0) return { failure: compileFailure(attempt.messages, sources) };
    return this.link(attempt.compiled, sources, order);
  }

  /** Files that fail for a reason that other compilers let pass are mended, and tried again. */
  private async compile(
    language: CLanguage,
    units: string[],
    texts: Map<string, string>,
    tries: number = MOST_TRIES,
  ): Promise<Attempt> {
    const standard = standardFor(language, [...texts.values()].join());
    const flags = [
      ...FOR_EVERY_FILE,
      ...TO_TEXT,
      ...TOLERATED,
      ...FREE_NAMES,
      ...FOR_LANGUAGE[language],
      `-std=${standard}`,
    ];
    const attempt: Attempt = { texts, compiled: [], messages: '', errors: 0 };
    for (const unit of units) {
      const { output, messages } = await this.run(
        ['clang', ...flags, '-include', PRELUDE, `./${unit}`],
        texts,
      );
      attempt.messages += messages;
      if (output) attempt.compiled.push(new TextDecoder().decode(output));
      else
        attempt.errors +=
          diagnosticsIn(messages).filter(({ level }) => level === 'error').length || 1;
    }
    const better = tries > 1 && mended(texts, attempt.messages);
    return better ? this.compile(language, units, better, tries - 1) : attempt;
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
    const { texts, map, failure } = withProbes(compiled, sources);
    if (failure) return { failure };
    if (
      !isLibrary &&
      !compiled.some((text) => /^(define .*|)@__main_(void|argc_argv)\b/m.test(text))
    )
      return { failure: { kind: 'undefined', detail: 'main' } };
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
        ...['malloc', 'calloc', 'realloc', 'free', 'fflush', 'rewind'].map(
          (name) => `--wrap=${name}`,
        ),
        ...['--stack-first', '-z', `stack-size=${STACK_SIZE}`, `--max-memory=${MOST_MEMORY}`],
        ...['--fatal-warnings', '--strip-all', '-o', '-'],
      ],
      objects,
    );
    if (!output) return { failure: linkFailure(messages, sources) };
    return { module: await WebAssembly.compile(output), map };
  }
}
