import type { APIContext, GetStaticPathsResult } from 'astro';
import { listing } from '../../../../components/build/listings';
import { LOCALES, type Locale } from '../../../../i18n/locales';
import { withComments } from '../../../../listings/comments';
import {
  DEFAULT_LANGUAGE,
  LISTING_LANGUAGES,
  type ListingLanguage,
} from '../../../../listings/languages';
import type { CodeFiles } from '../../../../listings/listing';
import { withoutMarkers } from '../../../../listings/markers';
import { programNames, programText, regionNames } from '../../../../listings/programs';

type Params = { locale: Locale; language: ListingLanguage; file: keyof CodeFiles };

/** Pages hold their listings in the default language, and TypeScript has no whole programs. */
export function getStaticPaths(): GetStaticPathsResult {
  return Object.keys(LOCALES).flatMap((locale) =>
    LISTING_LANGUAGES.flatMap((language) =>
      [
        ...(language === DEFAULT_LANGUAGE ? [] : ['listings']),
        ...(language === 'typescript' ? [] : ['programs']),
      ].map((file) => ({ params: { locale, language, file } })),
    ),
  );
}

export async function GET({ params }: APIContext<never, Params>): Promise<Response> {
  const { locale, language, file } = params;
  const { comments } = LOCALES[locale].widgets;
  const entries =
    file === 'programs'
      ? programNames(language).map((name) => [
          name,
          withComments(withoutMarkers(programText(name, language)), comments),
        ])
      : await Promise.all(
          regionNames(DEFAULT_LANGUAGE).map(async (name) => [
            name,
            await listing(name, locale, language),
          ]),
        );
  return Response.json(Object.fromEntries(entries));
}
