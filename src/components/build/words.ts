import { createHash } from 'node:crypto';
import WORDS from '#words';
import type { Locale } from '../../i18n/locales';

/** The `#words` module for the pages of one language, named by its content so that it can be cached. */
export function wordsModule(locale: Locale): { name: string; code: string } {
  const words = {
    common: { [locale]: WORDS.common[locale] },
    families: { [locale]: WORDS.families[locale] },
  };
  const code = `export default ${JSON.stringify(words)}`;
  return { name: `${locale}.${createHash('sha256').update(code).digest('hex').slice(0, 8)}`, code };
}
