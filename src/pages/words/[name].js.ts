import type { APIContext, GetStaticPathsResult } from 'astro';
import { wordsModule } from '../../components/build/words';
import { LOCALES, type Locale } from '../../i18n/locales';

export function getStaticPaths(): GetStaticPathsResult {
  return (Object.keys(LOCALES) as Locale[])
    .map(wordsModule)
    .map(({ name, code }) => ({ params: { name }, props: { code } }));
}

export function GET({ props }: APIContext<{ code: string }>): Response {
  return new Response(props.code, { headers: { 'Content-Type': 'text/javascript' } });
}
