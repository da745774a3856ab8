import type { PyodideAPI } from 'pyodide';
import type { Failure, Subject } from '../practice/exercises/check';
import { withMaze } from '../testing/locating';
import type { News, ScriptRequest, TestRequest, TestResult } from './messages';
import { testHere } from './serve';

const MODULES = import.meta.glob<string>('./python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Python {
  /** Imports a package for all later runs. */
  keep(name: string): void;
  subject(code: string, name: string): Subject;
  runScript(request: ScriptRequest): { failure?: Failure };
  test(request: TestRequest): TestResult;
}

/** Web pages indent code with spaces that Python rejects. Elsewhere a wide space may be maze art. */
function withPlainSpaces(code: string): string {
  return code
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/^[ \t\u3000]+/gm, (indent) => indent.replaceAll('\u3000', '  '));
}

function asJson({ code, files, stdin, args }: ScriptRequest | TestRequest): string {
  const plain = Object.entries(files).map(([name, text]) => [
    name,
    name.endsWith('.py') ? withPlainSpaces(text) : text,
  ]);
  return JSON.stringify({
    code: withPlainSpaces(code),
    files: Object.fromEntries(plain),
    stdin,
    args,
  });
}

const MOST_WRITTEN = 64 * 2 ** 20;

/** Files are kept in memory too, outside Python's own. Gives the way to begin the count again. */
function limitFiles({ FS, ERRNO_CODES }: PyodideAPI): () => void {
  const { write } = FS;
  let written = 0;
  FS.write = (
    stream: unknown,
    buffer: unknown,
    offset: number,
    length: number,
    ...rest: unknown[]
  ) => {
    if ((written += length) > MOST_WRITTEN) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, buffer, offset, length, ...rest);
  };
  return () => (written = 0);
}

/** Sets up our side of Python. Everything crosses between the languages as JSON. */
export function pythonOn(pyodide: PyodideAPI, post: (news: News) => void): Python {
  pyodide.FS.mkdir('/notebook');
  for (const [path, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(path.replace('./python', '/notebook'), text);
  pyodide.runPython('import sys; sys.path.append("/notebook")');
  const recount = limitFiles(pyodide);
  const exercises = pyodide.pyimport('notebook_exercises');
  const scripts = pyodide.pyimport('notebook_scripts');
  const pulse = (): void => post({ type: 'pulse' });
  return {
    keep: (name) => pyodide.pyimport('notebook_machine').keep(name),
    subject(code, name) {
      recount();
      return {
        load: () => JSON.parse(exercises.load(withPlainSpaces(code), name, pulse)),
        call: (args) => JSON.parse(exercises.call(JSON.stringify(args))),
      };
    },
    runScript(request) {
      recount();
      return JSON.parse(scripts.run(asJson(request), (news: string) => post(JSON.parse(news))));
    },
    test: (request) =>
      testHere(
        request,
        (maze, mostSteps) => {
          recount();
          const changed = { ...request, ...withMaze(request, request.plan.written, maze) };
          return JSON.parse(exercises.try_out(asJson(changed), mostSteps, pulse));
        },
        post,
      ),
  };
}
