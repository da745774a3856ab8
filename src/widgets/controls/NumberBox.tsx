import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  value: number | '';
  max: number;
  onEnter(value: number): unknown;
}

/** Takes a whole number from 1 up. A figure may redraw meanwhile, so what is typed is held here. */
export function NumberBox({ label, value, max, onEnter }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      inputMode="numeric"
      aria-label={label}
      title={label}
      min={1}
      max={max}
      required
      value={typed ?? value}
      onInput={({ currentTarget: input }) => setTyped(input.value)}
      onChange={async ({ currentTarget: input }) => {
        if (!input.reportValidity()) return;
        const entered = input.value;
        await onEnter(input.valueAsNumber);
        if (input.value === entered) setTyped(undefined);
      }}
      // A refusal takes the focus back, to show its message. Only leaving again drops the number.
      onBlur={({ currentTarget: input }) =>
        input.matches(':invalid:not(:focus)') && setTyped(undefined)
      }
    />
  );
}
