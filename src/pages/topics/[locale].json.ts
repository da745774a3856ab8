import type { APIContext, GetStaticPathsResult } from 'astro';
import { pagesIn } from '../../components/build/pages';
import { LOCALES, type Locale } from '../../i18n/locales';
import type { Subject } from '../../widgets/site/topics';

export function getStaticPaths(): GetStaticPathsResult {
  return Object.keys(LOCALES).map((locale) => ({ params: { locale } }));
}

/** Each page with the usual names of its subject, from every edition. */
export async function GET({ params }: APIContext<never, { locale: Locale }>): Promise<Response> {
  const all = (await Promise.all((Object.keys(LOCALES) as Locale[]).map(pagesIn))).flat();
  const subjects: Subject[] = (await pagesIn(params.locale)).map(
    ({ slug, href, title, description }) => ({
      url: href,
      title,
      description,
      topics: all.filter((page) => page.slug === slug).flatMap(({ topics }) => topics),
    }),
  );
  return Response.json(subjects);
}
