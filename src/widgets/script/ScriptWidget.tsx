import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { ScriptRecording } from '../../programs/script-recording';
import { CodeCell } from '../coding/CodeCell';
import { ranInto } from '../coding/outcomes';
import { useSavedText } from '../coding/use-saved-text';
import type { ScriptView } from './ScriptView';
import { island, useLanguage } from '../island/language';

const LARGEST_FILE = 2 ** 20;

/** A whole Python program, run as it is and then stepped through. */
export const ScriptWidget = island(({ original }: { original: string }) => {
  const { coding, tools } = useLanguage(CODING_WORDS);
  const { script } = coding;
  const boxes = {
    stdin: useSavedText('script/stdin', ''),
    fileName: useSavedText('script/file-name', 'maze.txt'),
    fileText: useSavedText('script/file-text', ''),
    args: useSavedText('script/arguments', ''),
  };
  const [last, setLast] = useState<{
    recording: ScriptRecording;
    View: typeof ScriptView;
    finished: boolean;
  }>();
  const [step, setStep] = useState(Infinity);
  const inputs = useRef<HTMLDetailsElement>(null);
  const line = last?.recording.lineAt(step);

  function field(name: keyof typeof boxes, Tag: 'input' | 'textarea'): JSX.Element {
    const box = boxes[name];
    return (
      <>
        <label class="field">
          <span>{script[name]}</span>
          <Tag
            value={box.text}
            readOnly={!box.ready}
            spellcheck={false}
            autocapitalize="off"
            onInput={(event: Event) => box.change((event.target as HTMLInputElement).value)}
          />
        </label>
        {box.hasEarlier && (
          <button type="button" class="help-button" onClick={box.bringBack}>
            {coding.earlier}
          </button>
        )}
        {box.isAtRisk && <p class="unsaved">{tools.unsaved}</p>}
      </>
    );
  }

  async function takeFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.setCustomValidity(file?.size > LARGEST_FILE ? script.fileTooLarge : '');
    if (!file || !input.reportValidity()) return;
    boxes.fileName.replace(file.name);
    boxes.fileText.replace(await file.text());
  }

  return (
    <CodeCell
      kind="python-script"
      id="script"
      language="python"
      original={original}
      printed={last?.recording.printedAt(step) ?? ''}
      litIn={(code, ran) => (line && code === ran ? [line] : undefined)}
      onRestore={() => setLast(undefined)}
      run={async (code, signal, onNews) => {
        const { recordScript, ScriptView: View } = await import('./ScriptView');
        const [stdin, fileName, fileText, args] = Object.values(boxes).map(({ text }) => text);
        const { recording, trouble } = await recordScript(
          { kind: 'script', code, stdin, fileName, fileText, args },
          signal,
          onNews,
        );
        setLast({ recording, View, finished: !trouble });
        setStep(Infinity);
        if (trouble?.kind === 'input') inputs.current?.setAttribute('open', '');
        return trouble ? ranInto(trouble) : { outcome: 'finished' };
      }}
      inputs={
        <details ref={inputs} class="script-inputs">
          <summary>{script.inputs}</summary>
          {field('stdin', 'textarea')}
          {field('fileText', 'textarea')}
          {field('fileName', 'input')}
          {field('args', 'input')}
          <label class="file-button">
            {script.chooseFile}
            <input type="file" class="unseen" onChange={(event) => takeFile(event.currentTarget)} />
          </label>
        </details>
      }
    >
      {last && last.recording.length > 0 && <last.View {...last} onStep={setStep} />}
    </CodeCell>
  );
});
