import type { JSX } from 'preact';
import { CODE_LANGUAGES, LISTING_LANGUAGES, type ListingLanguage } from '../../listings/languages';
import { chooseLanguage } from '../../state/code-language';
import { useLanguage } from '../island/language';
import { useCodeLanguage } from './code-files';

/** The one choice of language, which every listing offers. */
export function LanguageSelect(): JSX.Element {
  return (
    <select
      class="code-language"
      aria-label={useLanguage().listing.language}
      value={useCodeLanguage()}
      onChange={(event) => chooseLanguage(event.currentTarget.value as ListingLanguage)}
    >
      {LISTING_LANGUAGES.map((language) => (
        <option value={language}>{CODE_LANGUAGES[language].name}</option>
      ))}
    </select>
  );
}
