import { Stopped } from '../limits';
import type { News, ScriptRequest, ScriptResult } from '../messages';
import type { Program } from './building/compiler';
import { Recorder } from './recording/recorder';
import { Process } from './running/process';
import { Surroundings } from './running/surroundings';

const MOST_LINES = 20_000;
const MOST_PRINTED = 50 * MOST_LINES;

/** Runs a whole program, and records it. */
export function runScript(
  program: Program,
  request: ScriptRequest,
  post: (news: News) => void,
): ScriptResult {
  const printed = { length: 0, lines: 0, unsent: '' };
  function handOn(): void {
    if (printed.unsent) post({ type: 'printed', text: printed.unsent });
    printed.unsent = '';
  }
  const surroundings = new Surroundings(request, (text) => {
    if (printed.lines > MOST_LINES || printed.length > MOST_PRINTED) throw new Stopped('printing');
    printed.unsent += text.slice(0, MOST_PRINTED);
    printed.length += Math.min(text.length, MOST_PRINTED);
    if (!text.includes('\n')) return;
    printed.lines++;
    handOn();
  });

  const process = new Process(program, surroundings);
  const recorder = new Recorder(process.memory, program.map, {
    printedLength: () => printed.length,
    send(events, cut) {
      handOn();
      post({ type: 'steps', events, cut });
    },
  });
  process.observer = recorder;
  // C goes on when the input ends, and `while (cin >> n)` depends on that. With no input at all, it was forgotten.
  let ranOut = false;
  surroundings.input.onEnd = () => {
    if (!process.place?.asksForInput) return;
    if (!request.stdin) throw new Stopped('input');
    ranOut = true;
  };

  const failure = process.start('_start');
  recorder.finish(!!failure);
  handOn();
  const { missingFile } = surroundings;
  return {
    failure: failure?.kind === 'printing' && ranOut ? { ...failure, kind: 'input' } : failure,
    missingFile: failure?.kind === 'file' ? undefined : missingFile,
    written: surroundings.writtenFiles(),
  };
}
