import type { CodeLanguage } from '../practice/exercises/names';
import { isolate, type Isolated } from './isolation';
import type { Message, News, Requests } from './messages';
import { pythonFiles, wheelFor } from './runtime-files';

/**
 * How long code may go with no sign of life before its worker is ended, in seconds. Code that is being
 * recorded or checked gives one every so many steps, so this falls only on what runs unrecorded.
 */
export const TIME_LIMIT = 10;

/** The ways in which a run ends without a result. */
export type Interruption = 'endless' | 'stopped' | 'fatal' | 'unavailable' | 'unsupported';

interface Runtime {
  /** The worker's script, and the files that it starts from. */
  parts(onProgress: (share: number) => void): Promise<[{ default: string }, object?]>;
  /** Whether a worker serves more than one run, since it is slow to start. */
  reused?: boolean;
}

const RUNTIMES: Record<CodeLanguage, Runtime> = {
  python: {
    parts: (onProgress) =>
      Promise.all([import('./interpreter.worker?bundle'), pythonFiles(onProgress)]),
    reused: true,
  },
  typescript: { parts: () => Promise.all([import('./typescript.worker?bundle')]) },
};

/** A language's worker, which may still be loading, and the run that it is serving. */
interface Host {
  worker?: Promise<Isolated>;
  run?: { stop(): void; onNews(news: News): void };
}

const hosts: Record<CodeLanguage, Host> = { python: {}, typescript: {} };

function workerFor(language: CodeLanguage): Promise<Isolated> {
  const host = hosts[language];
  return (host.worker ??= RUNTIMES[language]
    .parts((share) => host.run?.onNews({ type: 'loading', share }))
    .then(([script, files]) => {
      const worker = isolate(script.default);
      worker.port.postMessage(files, Object.values(files ?? {}));
      return worker;
    }));
}

/** Runs the reader's code, isolated and off the page's thread. A run still going is stopped first. */
export function runCode<Kind extends keyof Requests>(
  language: CodeLanguage,
  request: Requests[Kind][0] & { kind: Kind },
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Requests[Kind][1] | Interruption> {
  const host = hosts[language];
  host.run?.stop();
  if (signal.aborted) return Promise.resolve('stopped');
  return new Promise((resolve) => {
    let watchdog: ReturnType<typeof setTimeout>;
    let serving: Isolated | undefined;
    const run = (host.run = { stop: () => finish('stopped'), onNews });

    function finish(result: Requests[Kind][1] | Interruption): void {
      if (host.run !== run) return;
      host.run = undefined;
      clearTimeout(watchdog);
      const spoilt = typeof result === 'string' || result.failure?.kind === 'memory';
      if (serving && (spoilt || !RUNTIMES[language].reused)) {
        serving.end();
        host.worker = undefined;
        if (!RUNTIMES[language].reused) workerFor(language);
      } else if (serving) serving.port.onmessage = null;
      resolve(result);
    }

    function onMessage({ data }: MessageEvent<Message>): void {
      if (data.type === 'done') return finish(data.result as Requests[Kind][1]);
      if (data.type === 'broken') return finish(data.loading ? 'unsupported' : 'fatal');
      if (data.type !== 'printed') {
        clearTimeout(watchdog);
        watchdog = setTimeout(finish, 1000 * TIME_LIMIT, 'endless');
      }
      onNews(data);
    }

    signal.addEventListener('abort', run.stop);
    const texts = [request.code, ...Object.values('files' in request ? request.files : {})];
    const progress = (share: number): void => onNews({ type: 'loading', share });
    Promise.all([
      workerFor(language),
      language === 'python' ? wheelFor(texts, progress) : undefined,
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
