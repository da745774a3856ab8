import WORDS from '#words';
import type { Method } from '../core/method';
import type { Area } from './area';
import type { CommonWords, Wording } from './common';
import type { Locale } from './locales';

type Common = CommonWords['vocabulary'] & CommonWords['controls'] & Pick<CommonWords, 'narration'>;

/** The common words of one language, with that language's ways of counting and listing. */
export interface Language extends Common {
  number(value: number): string;
  count(value: number, unit: keyof Common['units']): string;
  list(items: string[]): string;
  /** A method's name. A lesson's deliberate mistake has none. */
  nameOf(method?: string): string | undefined;
  wordingFor(name: string, method: Method, isEdited?: boolean): Wording;
}

function commonIn(locale: Locale): Language {
  const { vocabulary, controls, narration } = WORDS.common[locale];
  const families = WORDS.families[locale];
  const words = { ...vocabulary, ...controls, narration };
  const numbers = new Intl.NumberFormat(words.tag);
  const plurals = new Intl.PluralRules(words.tag);
  return {
    ...words,
    number: (value) => numbers.format(value),
    count: (value, unit) =>
      words.units[unit][plurals.select(value) === 'one' ? 0 : 1].replace(
        '#',
        numbers.format(value),
      ),
    list: (items) =>
      items.reduce(
        (text, item, index) =>
          text + (index === 0 ? '' : words.joins[index < items.length - 1 ? 0 : 1]) + item,
        '',
      ),
    nameOf: (name = '') =>
      Object.values(families).find(({ methods }) => Object.hasOwn(methods, name))?.methods[name]
        ?.name,
    wordingFor(name, { family }, isEdited) {
      const own = families[family.name];
      return {
        ...narration.sentences,
        ...own.sentences,
        ...(!own.methods[name]?.name && { ...narration.faulty, ...own.faulty }),
        ...own.methods[name],
        ...(isEdited && { ...narration.edited, ...own.edited }),
      };
    },
  };
}

const languages: Partial<Record<Locale, Language>> = {};

/** A language, with the words of up to two more areas. */
export function languageIn<First, Second>(
  locale: Locale,
  first?: Area<First>,
  second?: Area<Second>,
): Language & First & Second {
  const common = (languages[locale] ??= commonIn(locale));
  const language = first ? { ...common, ...first[locale], ...second?.[locale] } : common;
  return language as Language & First & Second;
}
