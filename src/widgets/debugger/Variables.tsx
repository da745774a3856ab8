import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { RETURNED } from '../../debugging/events';
import type { ProgramRecording } from '../../debugging/recording';
import { keyText, textOf, type Dialect } from '../../debugging/text';
import { isKind, Thing, type Call, type Value } from '../../debugging/things';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { useLanguage } from '../island/language';

/** The characters of a value that are shown before it folds. */
const ROOM = 44;
/** How many calls, or items of an unfolded value, are added at a time. */
const CALLS_AT_A_TIME = 6;
const ITEMS_AT_A_TIME = 60;

/** By thing, the places in it that the last line changed. */
type Changed = Map<Thing, Set<number>>;

function changedAt(recording: ProgramRecording, step: number): Changed {
  const changed: Changed = new Map();
  for (const { thing, place, added } of recording.changesAt(step)) {
    const places = changed.get(thing) ?? new Set();
    changed.set(thing, places);
    for (let count = 0; count < (added?.length ?? 1); count++) places.add(place + count);
  }
  return changed;
}

function holdsChange(value: Value | undefined, changed: Changed, depth: number = 2): boolean {
  if (!(value instanceof Thing) || changed.size === 0) return false;
  return (
    changed.has(value) ||
    (depth > 0 &&
      value.items.length <= 1000 &&
      value.items.some((item) => holdsChange(item, changed, depth - 1)))
  );
}

function More({ count, onPress }: { count: number; onPress(): void }): JSX.Element | null {
  const { panels, number } = useLanguage();
  return count > 0 ? (
    <li>
      <button type="button" class="help-button" onClick={onPress}>
        {fill(panels.more, { count: number(count) })}
      </button>
    </li>
  ) : null;
}

function Row({
  name,
  value,
  isNew,
  changed,
  dialect,
}: {
  name: string;
  value: Value;
  isNew?: boolean;
  changed: Changed;
  dialect: Dialect;
}): JSX.Element {
  const words = useLanguage(DEBUGGER_WORDS).debugging;
  const [shown, show] = useState(0);
  const text = textOf(value, dialect, ROOM);
  const hasChanged = isNew || holdsChange(value, changed);
  const line = (
    <>
      <var>{name}</var> = <samp>{text}</samp>
      {hasChanged && <span class="unseen"> {words.changed}</span>}
    </>
  );
  const folds =
    text.includes('…') &&
    (typeof value === 'string' || isKind(value, 'list', 'set', 'map', 'record'));
  if (!folds) return <li class={hasChanged ? 'changed' : undefined}>{line}</li>;

  const entries = shown > 0 && value instanceof Thing ? value.entries() : [];
  return (
    <li class={hasChanged ? 'changed' : undefined}>
      <details
        open={shown > 0}
        onToggle={({ currentTarget }) => show(currentTarget.open ? shown || ITEMS_AT_A_TIME : 0)}
      >
        <summary>{line}</summary>
        {shown > 0 && typeof value === 'string' && <pre>{value}</pre>}
        {value instanceof Thing && (
          <ul>
            {entries.slice(0, shown).map(([key, item, place]) => (
              <Row
                key={place}
                name={
                  value.kind === 'list'
                    ? `[${place}]`
                    : keyText(value, key, dialect).replace(/=$/, '')
                }
                value={item}
                isNew={changed.get(value)?.has(place)}
                {...{ changed, dialect }}
              />
            ))}
            <More
              count={entries.length - shown}
              onPress={() => show(shown + 5 * ITEMS_AT_A_TIME)}
            />
            {entries.length <= shown && entries.length < (value.capacity ?? 0) && (
              <li>
                <small>{fill(words.theRest, { last: (value.capacity ?? 0) - 1 })}</small>
              </li>
            )}
          </ul>
        )}
      </details>
    </li>
  );
}

/** The call stack, the newest call first, with each call's variables, and then the globals. */
export function Variables({
  recording,
  step,
  dialect,
}: {
  recording: ProgramRecording;
  step: number;
  dialect: Dialect;
}): JSX.Element {
  const words = useLanguage(DEBUGGER_WORDS).debugging;
  const [most, setMost] = useState(CALLS_AT_A_TIME);
  recording.seek(step);
  const changed = changedAt(recording, step);
  const stack = recording.stackAt(step);

  const variables = (call: Call): JSX.Element => (
    <ul>
      {call.entries().map(([name, value, place]) => {
        // A class is listed only if it has values of its own.
        if (
          isKind(value, 'record') &&
          value.type.startsWith('class ') &&
          value.entries().length === 0
        )
          return null;
        const label = name === RETURNED ? words.returns : String(name);
        return (
          <Row
            key={`${place} ${label}`}
            name={label}
            value={value}
            isNew={changed.get(call)?.has(place)}
            {...{ changed, dialect }}
          />
        );
      })}
    </ul>
  );
  const lineOf = (place: number): number =>
    place === 0 ? recording.lines[step] : stack[place - 1].callerLine;

  return (
    <section class="panel variables" aria-label={words.variables}>
      <p class="panel-title">
        {words.variables}{' '}
        <small>{stack.length > 0 && fill(words.depth, { count: stack.length })}</small>
      </p>
      <ol tabIndex={0} aria-label={words.calls}>
        {stack.slice(0, most).map((call, place) => (
          <li key={place} class="call">
            <b>{call.type}()</b>{' '}
            <small>
              {lineOf(place) > 0 && `${call.file} ${fill(words.line, { line: lineOf(place) })}`}
            </small>
            {variables(call)}
          </li>
        ))}
        <More count={stack.length - most} onPress={() => setMost(most + 4 * CALLS_AT_A_TIME)} />
        {recording
          .globalsAt(step)
          .filter((call) => stack.length === 0 || call.entries().length > 0)
          .map((call) => (
            <li key={`file ${call.file}`} class="call">
              <b>{words.globals}</b> <small>{call.file}</small>
              {variables(call)}
            </li>
          ))}
      </ol>
    </section>
  );
}
