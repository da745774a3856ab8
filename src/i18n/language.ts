import type { Method } from '../core/method';
import { areaOf, type Area } from './area';
import type { controls } from './en/controls';
import type { narration } from './en/narration';
import type { vocabulary } from './en/vocabulary';
import type { Locale } from './locales';

type Common = typeof vocabulary & typeof controls & { narration: typeof narration };

/** The words that every figure needs. */
const COMMON = areaOf(
  import.meta.glob<{
    vocabulary: typeof vocabulary;
    controls: typeof controls;
    narration: typeof narration;
  }>('./*/{vocabulary,controls,narration}.ts', { eager: true }),
);

/** A sentence, with slots, for each thing that can happen in a run. */
export type Wording = Record<string, string>;

type FamilyWords = Record<'sentences' | 'faulty' | 'edited', Wording> & {
  methods: Record<string, Wording | undefined>;
};

const FAMILIES = areaOf(
  import.meta.glob<Record<string, FamilyWords>>('./*/families/*.ts', { eager: true }),
);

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
  const { vocabulary, controls, narration } = COMMON[locale];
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
      Object.values(FAMILIES[locale]).find(({ methods }) => Object.hasOwn(methods, name))?.methods[
        name
      ]?.name,
    wordingFor(name, { family }, isEdited) {
      const own = FAMILIES[locale][family.name];
      return {
        ...narration.sentences,
        ...own.sentences,
        ...(own.methods[name] ?? { ...narration.faulty, ...own.faulty }),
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
