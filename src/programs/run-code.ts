import type { CodeLanguage } from '../practice/exercises/names';
import { isolate, type Isolated } from './isolation';
import type { Message, News, Requests } from './messages';
import { COMPILER, filesOf, PYTHON, wheelFor } from './runtime-files';

/**
 * How long code may go with no sign of life before its worker is ended, in seconds. Code that is being
 * recorded or checked gives one every so many steps, so this falls only on what runs unrecorded.
 */
export const TIME_LIMIT = 10;
/** The compiler gives no sign of life, and C++ takes long on a slow phone. */
const COMPILING_LIMIT = 120;

/** The ways in which a run ends without a result. */
export type Interruption = 'endless' | 'stopped' | 'fatal' | 'unavailable' | 'unsupported';

interface Runtime {
  /** The worker's script, and the files that it starts from. */
  parts(onProgress: (share: number) => void): Promise<[{ default: string }, object?]>;
  /** Whether a worker serves more than one run, since it is slow to start. */
  reused?: boolean;
}

const RUNTIMES: Record<'python' | 'compiler' | 'typescript', Runtime> = {
  python: {
    parts: (onProgress) =>
      Promise.all([import('./interpreter.worker?bundle'), filesOf(PYTHON, onProgress)]),
    reused: true,
  },
  compiler: {
    parts: (onProgress) =>
      Promise.all([import('./compiler.worker?bundle'), filesOf(COMPILER, onProgress)]),
    reused: true,
  },
  typescript: { parts: () => Promise.all([import('./typescript.worker?bundle')]) },
};

/** A language's worker, which may still be loading, and the run that it is serving. */
interface Host {
  worker?: Promise<Isolated>;
  run?: { stop(): void; onNews(news: News): void };
}

type RuntimeName = keyof typeof RUNTIMES;

const hosts: Record<RuntimeName, Host> = { python: {}, compiler: {}, typescript: {} };

const runtimeFor = (language: CodeLanguage): RuntimeName =>
  language === 'c' || language === 'cpp' ? 'compiler' : language;

function workerFor(runtime: RuntimeName): Promise<Isolated> {
  const host = hosts[runtime];
  return (host.worker ??= RUNTIMES[runtime]
    .parts((share) => host.run?.onNews({ type: 'loading', share }))
    .then(([script, files]) => {
      const worker = isolate(script.default);
      worker.port.postMessage(files, Object.values(files ?? {}));
      return worker;
    }));
}

/** Runs the reader's code, isolated and off the page's thread. A run still going is stopped first. */
export function runCode<Kind extends keyof Requests>(
  request: Requests[Kind][0] & { kind: Kind },
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Requests[Kind][1] | Interruption> {
  const runtime = runtimeFor(request.language);
  const host = hosts[runtime];
  host.run?.stop();
  if (signal.aborted) return Promise.resolve('stopped');
  return new Promise((resolve) => {
    let watchdog: ReturnType<typeof setTimeout>;
    let isCompiling = false;
    let serving: Isolated | undefined;
    const run = (host.run = { stop: () => finish('stopped'), onNews });

    function finish(result: Requests[Kind][1] | Interruption): void {
      if (host.run !== run) return;
      host.run = undefined;
      clearTimeout(watchdog);
      const spoilt = typeof result === 'string' || result.failure?.kind === 'memory';
      if (serving && (spoilt || !RUNTIMES[runtime].reused)) {
        serving.end();
        host.worker = undefined;
        if (!RUNTIMES[runtime].reused) workerFor(runtime);
      } else if (serving) serving.port.onmessage = null;
      resolve(result);
    }

    function onMessage({ data }: MessageEvent<Message>): void {
      if (data.type === 'done') return finish(data.result as Requests[Kind][1]);
      if (data.type === 'broken')
        return finish(data.loading || isCompiling ? 'unsupported' : 'fatal');
      isCompiling = data.type === 'compiling';
      if (data.type !== 'printed') {
        clearTimeout(watchdog);
        watchdog = isCompiling
          ? setTimeout(finish, 1000 * COMPILING_LIMIT, 'unsupported')
          : setTimeout(finish, 1000 * TIME_LIMIT, 'endless');
      }
      onNews(data);
    }

    signal.addEventListener('abort', run.stop);
    const texts = [request.code, ...Object.values('files' in request ? request.files : {})];
    const progress = (share: number): void => onNews({ type: 'loading', share });
    Promise.all([
      workerFor(runtime),
      runtime === 'python' ? wheelFor(texts, progress) : undefined,
    ]).then(
      ([worker, wheel]) => {
        if (host.run !== run) return;
        serving = worker;
        worker.port.onmessage = onMessage;
        worker.port.postMessage({ ...request, wheel });
      },
      () => {
        host.worker = undefined;
        finish('unavailable');
      },
    );
  });
}
