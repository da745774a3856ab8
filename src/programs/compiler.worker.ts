import { Compiler, type CLanguage } from './c/building/compiler';
import { compileAnswer } from './c/exercises';
import { runScript } from './c/script';
import { testCompiled } from './c/testing';
import { onPulse } from './limits';
import type { CompilerFiles } from './messages';
import { checkHere, serve, type Post } from './serve';

function unpacked(file: ArrayBuffer): Response {
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'content-type': 'application/wasm' } });
}

async function start({ llvm, system }: CompilerFiles, post: Post): Promise<Compiler> {
  onPulse(() => post({ type: 'pulse' }));
  return new Compiler(
    ...(await Promise.all([
      WebAssembly.compileStreaming(unpacked(llvm)),
      unpacked(system).arrayBuffer(),
    ])),
  );
}

export default serve(start, async (compiler, request, post) => {
  if (request.kind === 'listing') throw new Error('Listings are TypeScript');
  const language = request.language as CLanguage;
  post({ type: 'compiling' });
  if (request.kind === 'script') {
    const built = await compiler.build({ ...request, language });
    post({ type: 'started' });
    return 'failure' in built ? built : runScript(built, request, post);
  }
  if (request.kind === 'test') return testCompiled(compiler, { ...request, language }, post);
  const answer = await compileAnswer(compiler, language, request.code, request.exercise);
  post({ type: 'started' });
  return 'failure' in answer
    ? { ...answer, printed: '' }
    : checkHere(request.exercise, answer, post);
});
