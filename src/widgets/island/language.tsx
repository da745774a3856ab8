import { createContext, type FunctionComponent, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Area } from '../../i18n/area';
import { languageIn, type Language } from '../../i18n/language';
import type { Locale } from '../../i18n/locales';
import { DEFAULT_LOCALE, pageLocale } from '../../i18n/paths';
import { FigureName } from './figure';

const IslandLocale = createContext<Locale>(DEFAULT_LOCALE);

/** Makes a component the root of an island, whose parts then know its language and figure. */
export function island<Props extends object>(
  Root: FunctionComponent<Props>,
): (props: Props & { locale: Locale; figure?: string }) => JSX.Element {
  return (props) => (
    <IslandLocale.Provider value={props.locale}>
      <FigureName.Provider value={props.figure}>
        <Root {...props} />
      </FigureName.Provider>
    </IslandLocale.Provider>
  );
}

export function useLanguage<First, Second>(
  first?: Area<First>,
  second?: Area<Second>,
): Language & First & Second {
  return languageIn(useContext(IslandLocale), first, second);
}

/** For code that runs only in the browser, outside any island. */
export function pageLanguage<First>(area?: Area<First>): Language & First {
  return languageIn(pageLocale(), area);
}
