import { Compiler, type CLanguage } from './c/building/compiler';
import { compileAnswer } from './c/exercises';
import { runScript } from './c/script';
import { testCompiled } from './c/testing';
import { onPulse } from './limits';
import type { CompilerFiles } from './messages';
import { checkHere, serve, type Post } from './serve';

/** Not through a blob, which WebKit will not read in an isolated worker. */
function unpacked(file: ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(
    new Response(file).body?.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
}

async function start({ llvm, system }: CompilerFiles, post: Post): Promise<Compiler> {
  onPulse(() => post({ type: 'pulse' }));
  return new Compiler(
    ...(await Promise.all([unpacked(llvm).then(WebAssembly.compile), unpacked(system)])),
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
