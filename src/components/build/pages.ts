import { getCollection, type CollectionEntry } from 'astro:content';
import type { Locale } from '../../i18n/locales';
import { pathTo } from '../../i18n/paths';

export type Page = CollectionEntry<'pages'>['data'] & {
  entry: CollectionEntry<'pages'>;
  slug: string;
  href: string;
  /** The names under which its practice tasks are kept in the reader's progress. */
  tasks: string[];
  figures: string[];
};

/** One language's pages in reading order, the front page first. */
export async function pagesIn(locale: Locale): Promise<Page[]> {
  const entries = await getCollection('pages', ({ id }) => id.startsWith(`${locale}/`));
  return entries
    .map((entry) => {
      const slug = entry.id.slice(locale.length + 1);
      const tags =
        entry.body?.matchAll(/<Predict\b|<(?:Challenge|Exercise)[^>]*?\sname="(.+?)"/g) ?? [];
      const tasks = [...tags].map(([, name = 'predict']) => `${slug}/${name}`);
      const figures = entry.body?.match(/(?<=^<\w+\s+figure=")[^"]+/gm) ?? [];
      return { ...entry.data, entry, slug, tasks, figures, href: pathTo(locale, slug) };
    })
    .sort((a, b) => a.order - b.order);
}
