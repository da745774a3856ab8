import { pagesIn } from '../components/build/pages';
import { DEFAULT_LOCALE } from '../i18n/paths';

/** The page that each figure is on, for a link that was made before its figure moved. */
export async function GET(): Promise<Response> {
  const pages = await pagesIn(DEFAULT_LOCALE);
  const homes = pages.flatMap(({ slug, figures }) => figures.map((figure) => [figure, slug]));
  return Response.json(Object.fromEntries(homes));
}
