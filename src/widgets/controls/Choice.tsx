import type { JSX } from 'preact';

interface Props<Key extends string> {
  label: string;
  keys: readonly Key[];
  names: Record<Key, string>;
  chosen: Key;
  onChoose: (key: Key) => void;
}

/** A row of buttons of which one is pressed. */
export function Choice<Key extends string>(props: Props<Key>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.keys.map((key) => (
        <button
          type="button"
          aria-pressed={key === props.chosen}
          onClick={() => props.onChoose(key)}
        >
          {props.names[key]}
        </button>
      ))}
    </div>
  );
}
