import type { Locale } from './locales';

/** The words of one area of the interface, in each language. It is fetched with the code that uses it. */
export type Area<Words> = Record<Locale, Words>;

/** Gathers the files of the languages' folders. */
export function areaOf<Words>(files: Record<string, Words>): Area<Words> {
  const area: Record<string, Words> = {};
  for (const [path, words] of Object.entries(files)) {
    const locale = path.split('/')[1];
    area[locale] = { ...area[locale], ...words };
  }
  return area as Area<Words>;
}
