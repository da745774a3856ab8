import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import {
  freeName,
  idsOf,
  OPEN_PROGRAM,
  saveProgram,
  savedPrograms,
  type Files,
} from '../../state/programs';
import { savedSlot, settingAside } from '../../state/slots';
import { watch } from '../../state/storage';
import { useShown, useVisit } from '../island/figure';
import { island, useLanguage } from '../island/language';
import { ProgramCell } from './ProgramCell';

const lastOpen = savedSlot('code', OPEN_PROGRAM);

function NewProgram({ onName }: { onName(name: string): void }): JSX.Element {
  const words = useLanguage(DEBUGGER_WORDS).debugging.programs;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <form
      class="choice"
      onSubmit={(event) => {
        event.preventDefault();
        onName(String(new FormData(event.currentTarget).get('name')).trim());
      }}
    >
      <input
        ref={box}
        name="name"
        required
        pattern=".*\S.*"
        maxLength={40}
        aria-label={words.name}
        placeholder={words.name}
      />
      <button class="primary">{words.create}</button>
    </form>
  );
}

/** The reader's programs, of which one is open to run and step through. */
export const DebuggerWidget = island(({ kind, example }: { kind: string; example: string }) => {
  const words = useLanguage(DEBUGGER_WORDS).debugging.programs;
  const visit = useVisit();
  const [own, setOwn] = useState('');
  const [programs, setPrograms] = useState<ReturnType<typeof savedPrograms>>([]);
  const [isNaming, setNaming] = useState(false);
  // A link holds one program, whose parts alone it stands in for.
  const sent = visit?.guest && (visit.guest.texts[OPEN_PROGRAM] ?? '');
  // Files that are dropped on it make a program of the reader's own, which then takes its place.
  const [leftVisit, leave] = useState<unknown>();
  const isGuest = sent !== undefined && leftVisit !== visit;
  const name = isGuest ? sent : own;
  useShown({ texts: { [OPEN_PROGRAM]: name } });

  useLayoutEffect(() => {
    const refresh = (): void => {
      const now = savedPrograms();
      setPrograms((known) => (JSON.stringify(known) === JSON.stringify(now) ? known : now));
    };
    refresh();
    setOwn(lastOpen.read().current ?? '');
    return watch(undefined, refresh);
  }, []);
  // What a link brought stays open once it is kept.
  const [kept, keep] = useState<string>();
  useLayoutEffect(() => {
    if (visit && sent === undefined && kept !== undefined) open(kept);
    keep(sent);
  }, [sent]);

  function open(other: string): void {
    lastOpen.write({ current: other || undefined, earlier: [] });
    setOwn(other);
    leave(visit);
    setNaming(false);
  }
  function create(wanted: string, code: string = '', files?: Files): void {
    const free = freeName(wanted);
    saveProgram(free, code, files);
    open(free);
  }
  function remove(): void {
    const slot = savedSlot('code', idsOf(name).code);
    slot.write(settingAside(slot.read()));
    open('');
  }
  function bringBack(): void {
    const slot = savedSlot('code', idsOf(name).code);
    const { earlier } = slot.read();
    slot.write({ current: earlier.at(-1) ?? '', earlier: earlier.slice(0, -1) });
  }

  const isDeleted = programs.some((program) => program.name === name && program.isDeleted);
  const option = (other: string): JSX.Element => (
    <option value={other}>{other || words.first}</option>
  );
  const names = (deleted: boolean): string[] =>
    programs.filter((program) => program.isDeleted === deleted).map(({ name }) => name);
  return (
    <div class="debugger">
      {isGuest ? (
        <p class="programs">{fill(words.visiting, { name: name || words.first })}</p>
      ) : (
        <div class="choice programs">
          <select
            aria-label={words.title}
            value={name}
            onChange={(event) => open(event.currentTarget.value)}
          >
            {['', ...names(false)].map(option)}
            {names(true).length > 0 && (
              <optgroup label={words.deleted}>{names(true).map(option)}</optgroup>
            )}
          </select>
          <button type="button" aria-expanded={isNaming} onClick={() => setNaming(!isNaming)}>
            {words.new}
          </button>
          {name && (
            <button type="button" onClick={isDeleted ? bringBack : remove}>
              {isDeleted ? words.bringBack : words.delete}
            </button>
          )}
          {isNaming && <NewProgram onName={create} />}
        </div>
      )}
      <ProgramCell
        key={name}
        {...{ kind, name }}
        original={name ? '' : example}
        onProgram={create}
      />
    </div>
  );
});
