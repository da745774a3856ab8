import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { useLanguage } from '../island/language';
import type { SavedFiles } from './use-files';

interface Props extends SavedFiles {
  /** What to call the program itself. */
  main: string;
  /** Shown beside the tabs. */
  children: ComponentChildren;
  /** The name of the file in the editor, which is empty for the program itself. */
  open: string;
  onOpen(name: string): void;
  onFiles(files: File[]): void;
}

/** The program and its other files, with the ways to add, rename and remove one. */
export function FileTabs({
  main,
  children,
  files,
  box,
  change,
  replace,
  open,
  onOpen,
  onFiles,
}: Props): JSX.Element {
  const { debugging, coding } = useLanguage(DEBUGGER_WORDS, CODING_WORDS);
  const words = debugging.files;
  /** A name that is being typed, and cannot be used as it stands. */
  const [draft, setDraft] = useState<string>();

  function add(): void {
    let name = 'maze.txt';
    for (let number = 2; Object.hasOwn(files, name); number++) name = `maze${number}.txt`;
    replace({ ...files, [name]: '' });
    onOpen(name);
  }
  function rename(name: string): void {
    const isUsable = name.trim() !== '' && (name === open || !Object.hasOwn(files, name));
    setDraft(isUsable ? undefined : name);
    if (!isUsable) return;
    change(
      Object.fromEntries(
        Object.entries(files).map(([other, text]) => [other === open ? name : other, text]),
      ),
    );
    onOpen(name);
  }

  return (
    <div class="file-tabs">
      <div class="choice" role="group" aria-label={words.title}>
        {['', ...Object.keys(files)].map((name) => (
          <button type="button" aria-pressed={name === open} onClick={() => onOpen(name)}>
            {name || main}
          </button>
        ))}
        <button type="button" class="help-button" onClick={add}>
          {words.add}
        </button>
        <label class="help-button">
          {words.choose}
          <input
            type="file"
            class="unseen"
            multiple
            onChange={({ currentTarget: input }) => {
              onFiles([...(input.files ?? [])]);
              input.value = '';
            }}
          />
        </label>
        {box.hasEarlier && (
          <button type="button" class="help-button" onClick={box.bringBack}>
            {words.earlier}
          </button>
        )}
      </div>
      {children}
      {open && (
        <div class="choice">
          <label class="field">
            <span>{words.name}</span>
            <input
              value={draft ?? open}
              aria-invalid={draft !== undefined}
              spellcheck={false}
              autocapitalize="off"
              onInput={(event) => rename(event.currentTarget.value)}
              onBlur={() => setDraft(undefined)}
            />
          </label>
          <button
            type="button"
            onClick={() =>
              replace(Object.fromEntries(Object.entries(files).filter(([name]) => name !== open)))
            }
          >
            {words.remove}
          </button>
        </div>
      )}
      {box.isAtRisk && <p class="unsaved">{coding.unsaved}</p>}
    </div>
  );
}
