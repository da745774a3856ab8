import { readFileSync } from 'node:fs';
import { ProgramRecording } from '../../src/debugging/recording';
import { Compiler } from '../../src/programs/c/building/compiler';
import { Stopped } from '../../src/programs/limits';
import { runScript } from '../../src/programs/c/script';
import { CLANG_FILES } from '../../scripts/clang-files.mjs';

export const compiler = new Compiler(
  await WebAssembly.compile(readFileSync(CLANG_FILES.llvm)),
  new Uint8Array(readFileSync(CLANG_FILES.system)).buffer,
);

/** Compiles and runs a program in C or C++, and gives its recording and how it failed. */
export async function compiled(language, code, more = {}) {
  const request = { kind: 'script', language, code, stdin: '', files: {}, args: '', ...more };
  const recording = new ProgramRecording();
  const built = await compiler.build(request);
  const result = built.failure
    ? built
    : runScript(built, request, (news) => {
        if (news.type === 'printed') recording.printed += news.text;
        if (news.type !== 'steps') return;
        recording.add(news.events);
        recording.cut = news.cut;
        // In a browser, the page ends the worker.
        if (news.cut && more.endsAtTheCut) throw new Stopped('endless');
      });
  return { ...result, recording, printed: recording.printed };
}
