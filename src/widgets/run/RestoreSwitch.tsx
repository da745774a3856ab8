import type { JSX } from 'preact';
import { useLanguage } from '../island/language';
import type { PartProps } from './parts';

export function RestoreSwitch({ options: { restoreMarks }, setOptions }: PartProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={restoreMarks}
        onChange={() => setOptions({ restoreMarks: !restoreMarks })}
      />
      {useLanguage().options.restore}
    </label>
  );
}
