import { loadPyodide } from 'pyodide';
import { ProgramRecording } from '../../src/debugging/recording';
import { pythonOn } from '../../src/programs/python';

let recording, endsAtTheCut;
export const pyodide = await loadPyodide();
const signal = new Uint8Array(1);
pyodide.setInterruptBuffer(signal);
export const python = pythonOn(pyodide, (news) => {
  if (news.type === 'printed') recording.printed += news.text;
  if (news.type !== 'steps') return;
  recording.add(news.events);
  recording.cut = news.cut;
  // In a browser, the page ends the worker.
  if (news.cut && endsAtTheCut) signal[0] = 2;
});

/** Runs a Python program, and gives its recording and how it failed. */
export function recorded(code, more = {}) {
  recording = new ProgramRecording();
  ({ endsAtTheCut } = more);
  const { failure } = python.runScript({
    kind: 'script',
    code,
    stdin: '',
    files: {},
    args: '',
    ...more,
  });
  return { recording, failure, printed: recording.printed };
}
