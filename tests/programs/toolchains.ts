import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A probed program is ended after this many probes, since some of them never stop. */
export const MOST_PROBES = 40_000;

const STRICT = ['-Wall', '-Wextra', '-Werror', '-fsanitize=bounds', '-fno-sanitize-recover=all'];

function write(folder, name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function run(command, ...args) {
  const { stdout, status } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return { stdout, crashed: status !== 0 };
}

// A version manager's shim can take seconds to start, so it is asked once for the real program.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
}).trim();

const C_PROBE = `#include <stdio.h>
#include <stdlib.h>
static void probe(int line) {
  static int count;
  printf("@%d@", line);
  fflush(stdout);
  if (++count == ${MOST_PROBES}) exit(0);
}
`;

/** Each builds and runs some programs, in which `probe(n)` prints "@n@". */
export const TOOLCHAINS = {
  python(programs, folder) {
    const probe = `
def probe(line, count=[0]):
    print(f"@{line}@", end="")
    count[0] += 1
    if count[0] == ${MOST_PROBES}: raise SystemExit
`;
    // Without installed packages: the programs may use only the standard library.
    return programs.map((text) => run(python, '-IS', write(folder, 'main.py', probe + text)));
  },

  c(programs, folder) {
    const probe = write(folder, 'probe.c', C_PROBE.replace('static void', 'void'));
    execFileSync('cc', ['-c', probe, '-o', `${probe}.o`]);
    return programs.map((text) => {
      const source = write(folder, 'main.c', `void probe(int);\n${text}`);
      execFileSync('cc', [
        '-std=c99',
        '-pedantic',
        ...STRICT,
        source,
        `${probe}.o`,
        '-o',
        `${source}.out`,
      ]);
      return run(`${source}.out`);
    });
  },

  // The headers take most of the time, so all the programs go in one file, each in a namespace.
  cpp(programs, folder) {
    const source = write(
      folder,
      'main.cpp',
      `${programs[0].match(/^#include.*\n/gm).join('')}${C_PROBE}
      ${programs.map((text, n) => `namespace p${n} {\n${text.replace(/^#include.*/gm, '')}\n}`).join('\n')}
      int main(int, char **args) {
        (void)probe;
        int (*mains[])() = {${programs.map((_, n) => `p${n}::main`)}};
        return mains[atoi(args[1])]();
      }`,
    );
    execFileSync('c++', ['-std=c++11', '-pedantic', ...STRICT, source, '-o', `${source}.out`]);
    return programs.map((_, n) => run(`${source}.out`, String(n)));
  },

  // One start of the JVM serves them all, each in a package of its own.
  java(programs, folder) {
    const sources = programs.map((text, n) => {
      mkdirSync(join(folder, `p${n}`), { recursive: true });
      const head = `package p${n}; import static all.All.probe;\n`;
      return write(folder, `p${n}/Main.java`, head + text);
    });
    const calls = programs.map(
      (_, n) => `count = 0;
        try { p${n}.Main.main(args); }
        catch (Enough e) {}
        catch (Throwable e) { System.out.print("crashed"); }
        System.out.print("~");`,
    );
    const all = write(
      folder,
      'All.java',
      `package all;
      public class All {
        static class Enough extends Error { static final long serialVersionUID = 1; }
        static int count;
        public static void probe(int line) {
          System.out.print("@" + line + "@");
          if (++count == ${MOST_PROBES}) throw new Enough();
        }
        public static void main(String[] args) { ${calls.join('\n')} }
      }`,
    );
    const quick = '-XX:TieredStopAtLevel=1';
    const strict = ['--release', '8', '-Xlint:all,-options', '-Werror'];
    execFileSync('javac', [
      `-J${quick}`,
      '-encoding',
      'UTF-8',
      ...strict,
      '-d',
      folder,
      all,
      ...sources,
    ]);
    const outputs = run('java', quick, '-cp', folder, 'all.All').stdout.split('~').slice(0, -1);
    return outputs.map((stdout) => ({ stdout, crashed: stdout.endsWith('crashed') }));
  },
};
