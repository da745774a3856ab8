import { Drawing } from '../../debugging/drawing';
import { ProgramRecording } from '../../debugging/recording';
import { repeatIn, type Repeat } from '../../debugging/repeats';
import { C, PYTHON, type Dialect } from '../../debugging/text';
import type { News, ScriptRequest, ScriptResult } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import type { Trouble } from '../coding/outcomes';

/** One run of a program, and all that is known of it. */
export interface Session extends Omit<ScriptResult, 'failure'> {
  request: ScriptRequest;
  recording: ProgramRecording;
  /** As it is drawn before any correction. */
  drawing: Drawing;
  trouble?: Trouble;
  repeat?: Repeat;
  dialect: Dialect;
}

export async function record(
  request: ScriptRequest,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Session> {
  const recording = new ProgramRecording();
  const running = new AbortController();
  signal.addEventListener('abort', () => running.abort());
  if (signal.aborted) running.abort();
  let repeat: Repeat | undefined;

  const result = await runCode(request, running.signal, (news) => {
    if (news.type === 'printed') recording.printed += news.text;
    if (news.type === 'steps') {
      recording.add(news.events);
      recording.cut = news.cut;
      // There is no need to wait for a run that is proved never to end.
      if (news.cut && (repeat = repeatIn(recording))) running.abort();
      news = { ...news, count: recording.length };
    }
    onNews(news);
  });

  let trouble: Trouble | undefined = typeof result === 'string' ? { kind: result } : result.failure;
  if (['depth', 'printing', 'memory'].includes(trouble?.kind ?? '')) repeat ??= repeatIn(recording);
  if (repeat && trouble?.kind === 'stopped') trouble = { kind: 'repeats' };
  const source = [request.code, ...Object.values(request.files)].join('\n');
  const dialect = request.language === 'python' ? PYTHON : C;
  const { missingFile, written } = typeof result === 'string' ? ({} as ScriptResult) : result;
  return {
    request,
    recording,
    drawing: new Drawing(recording, source),
    trouble,
    repeat,
    dialect,
    missingFile,
    written,
  };
}
