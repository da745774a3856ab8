import { CODE_LANGUAGES, LISTING_LANGUAGES, type ListingLanguage } from '../../listings/languages';
import type { Source } from '../../listings/listing';
import { chooseLanguage } from '../../state/code-language';
import { Choice } from '../controls/Choice';
import { island, useLanguage } from '../island/language';
import { useCodeLanguage, useSource } from './code-files';
import { Listing } from './Listing';

/** Code in the prose, with nothing running. */
export const SnippetWidget = island(({ source }: { source: Source }) => (
  <Listing source={useSource(source)} />
));

const NAMES = Object.fromEntries(
  LISTING_LANGUAGES.map((language) => [language, CODE_LANGUAGES[language].name]),
) as Record<ListingLanguage, string>;

/** The choice of language with all five in view, for the front page. */
export const LanguagesWidget = island(() => (
  <Choice
    label={useLanguage().listing.language}
    keys={LISTING_LANGUAGES}
    names={NAMES}
    chosen={useCodeLanguage()}
    onChoose={chooseLanguage}
  />
));
