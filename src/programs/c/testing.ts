/** Runs a program on other mazes. It is compiled once, even if its maze is a literal. */
import { seeded } from '../../core/generators/random';
import type { Maze } from '../../core/maze';
import { rewritten, textAt, withMaze, type Written } from '../../testing/locating';
import { Stopped } from '../limits';
import type { News, TestRequest, TestResult } from '../messages';
import { testHere } from '../serve';
import type { CLanguage, Compiler, Program } from './building/compiler';
import { PROBE_MODULE } from './probes';
import { Process } from './running/process';
import { Surroundings } from './running/surroundings';

type Request = TestRequest & { language: CLanguage };

/** A program that can be given any maze, and what to do to its memory before it starts. */
interface Adapted {
  program: Program;
  prepare?(process: Process, maze: Maze): void;
}

const MOST_PRINTED = 500_000;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

function valueOf(text: string, { areValues }: Written): number {
  const letter = areValues ? /^'(.)'$/.exec(text)?.[1] : text;
  return letter === undefined
    ? Number(text)
    : letter.charCodeAt(0) < 128
      ? letter.charCodeAt(0)
      : NaN;
}

/** Each cell asks us as the program runs. C does not allow that in a global. */
async function asking(compiler: Compiler, request: Request): Promise<Adapted | undefined> {
  const { written } = request.plan;
  const { rows, wall, floor } = written;
  if (!written.areValues) return undefined;
  const { code, files } = rewritten(request, written, (row, col) => {
    const { text } = rows[row][col];
    return text === wall || text === floor
      ? `(notebook_wall(${row}, ${col}) ? ${wall} : ${floor})`
      : text;
  });
  const hook = `__attribute__((import_module("${PROBE_MODULE}"), import_name("wall"))) int notebook_wall(int, int);`;
  const program = await compiler.build({ ...request, files, code: `${hook}\n#line 1\n${code}` });
  return 'failure' in program ? undefined : { program };
}

/** The cells are compiled as random letters, by which each row is then found in memory and written over. */
async function overwriting(compiler: Compiler, request: Request): Promise<Adapted | undefined> {
  const { written } = request.plan;
  const isPlain = written.rows.flat().every(({ text }) => Number.isInteger(valueOf(text, written)));
  if (!isPlain || written.rows[0].length < 4) return undefined;
  const random = seeded(1);
  const marks = written.rows.map((tokens) => tokens.map(() => LETTERS[random(LETTERS.length)]));
  const marked = rewritten(request, written, (row, col) =>
    written.areValues ? `'${marks[row][col]}'` : marks[row][col],
  );
  const program = await compiler.build({ ...request, ...marked });
  if ('failure' in program) return undefined;

  const image = new TextDecoder('latin1').decode(
    new Process(program, new Surroundings(request, () => {})).memory.bytes,
  );
  const places = marks.map((letters) =>
    [1, 2, 4].flatMap((size) =>
      [...image.matchAll(new RegExp(letters.join('\0'.repeat(size - 1)), 'g'))].map(
        ({ index }) => ({ index, size }),
      ),
    ),
  );
  if (places.some(({ length }) => length === 0)) return undefined;
  return {
    program,
    prepare: ({ memory }, maze) =>
      maze.mapCells((_, row, col) => {
        const value = valueOf(textAt(written, maze, row, col), written);
        for (const { index, size } of places[row])
          for (let byte = 0; byte < size; byte++)
            memory.bytes[index + col * size + byte] = value >> (8 * byte);
      }),
  };
}

export async function testCompiled(
  compiler: Compiler,
  request: Request,
  post: (news: News) => void,
): Promise<TestResult> {
  const { written } = request.plan;
  const isLiteral = written.where === 'code' || /\.(h|hpp|c|cpp)$/i.test(written.where);
  const ways = request.language === 'c' ? [overwriting, asking] : [asking, overwriting];
  let adapted: Adapted | undefined;
  for (const adapt of isLiteral ? ways : []) adapted ??= await adapt(compiler, request);
  if (isLiteral && !adapted) return { report: { verdict: 'unread', obstacle: 'literal' } };
  const program = adapted?.program ?? (await compiler.build(request));
  if ('failure' in program) return program;
  post({ type: 'started' });

  return testHere(
    request,
    (maze, mostSteps) => {
      let [printed, steps] = ['', 0];
      const surroundings = new Surroundings(
        { ...request, ...withMaze(request, written, maze) },
        (text) => {
          if ((printed += text).length > MOST_PRINTED) throw new Stopped('printing');
        },
      );
      const process = new Process(program, surroundings, {
        wall: (row: number, col: number) => +!maze.isOpen(maze.cellAt(row, col)),
      });
      process.observer = {
        step() {
          if (++steps > mostSteps) throw new Stopped('endless');
        },
      };
      adapted?.prepare?.(process, maze);
      const failure = process.start('_start');
      return {
        printed: [printed, ...Object.values(surroundings.writtenFiles())].join('\n'),
        failure,
        status: process.status,
      };
    },
    post,
  );
}
