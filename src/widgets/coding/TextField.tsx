import type { JSX } from 'preact';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { SavedText } from './use-saved-text';
import { useLanguage } from '../island/language';

export function TextField({
  label,
  placeholder,
  box,
  Tag,
}: {
  label: string;
  placeholder?: string;
  box: SavedText;
  Tag: 'input' | 'textarea';
}): JSX.Element {
  const { coding, tools } = useLanguage(CODING_WORDS);
  return (
    <div class="text-field">
      <label class="field">
        <span>{label}</span>
        <Tag
          placeholder={placeholder}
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
    </div>
  );
}
