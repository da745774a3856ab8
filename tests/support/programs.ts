import { loadPyodide } from 'pyodide';
import { ProgramRecording } from '../../src/debugging/recording';
import { pythonOn } from '../../src/programs/python';

let recording;
export const pyodide = await loadPyodide();
export const python = pythonOn(pyodide, (news) => {
  if (news.type === 'printed') recording.printed += news.text;
  if (news.type !== 'steps') return;
  recording.add(news.events);
  recording.cut = news.cut;
});

/** Runs a Python program, and gives its recording and how it failed. */
export function recorded(code, more = {}) {
  recording = new ProgramRecording();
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
