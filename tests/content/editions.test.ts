import { globSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../src/i18n/locales';
import { commentsIn } from '../../src/listings/comments';
import { LISTING_LANGUAGES } from '../../src/listings/languages';
import { programNames, programText } from '../../src/listings/programs';
import { withRegions } from '../../src/listings/regions';

const PROSE = /\s+(title|hint|shortest|longer|missed|none)="[^"]*"/g;

/** A page less its words: its settings, its tags with their attributes, and its headings. */
function skeletonOf(path) {
  const text = readFileSync(path, 'utf8');
  const tags =
    text
      .replace(PROSE, (attribute, name) => ` ${name}${slotsOf(attribute)}`)
      .replace(/hints=\{\[(.*)\]\}/g, (_, hints) => `hints=${hints.split(/',\s*'/).length}`)
      .match(/<[A-Z][^>]*>/g) ?? [];
  // Word order differs between languages, so tags inside a sentence may change places.
  const isInline = (tag) => /^<(Fact|Key|Cell|Do|In|Name)\b/.test(tag);
  return {
    settings: text.match(/^(order|maze|method|tool|companion):.*/gm),
    figures: tags.filter((tag) => !isInline(tag)),
    inline: tags.filter(isInline).sort(),
    headings: text.match(/^#+ /gm),
    links: text.match(/\]\(\/[\w-]+\//g)?.sort(),
  };
}

const slotsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join('');

function slotsIn(words) {
  if (typeof words === 'string') return slotsOf(words);
  return Object.fromEntries(
    Object.entries(words)
      .filter(([key]) => key !== 'comments')
      .map(([key, value]) => [key, slotsIn(value)]),
  );
}

describe.each(Object.keys(LOCALES).filter((locale) => locale !== 'en'))(
  'the %s edition',
  (locale) => {
    const pages = readdirSync('content/en');

    test('has the same pages', () => {
      expect(readdirSync(`content/${locale}`)).toEqual(pages);
    });

    test.each(pages)('has the same figures, exercises and facts in %s', (page) => {
      expect(skeletonOf(`content/${locale}/${page}`)).toEqual(skeletonOf(`content/en/${page}`));
    });

    test('has the same slots in its interface text', () => {
      expect(slotsIn(LOCALES[locale])).toEqual(slotsIn(LOCALES.en));
    });

    test('translates exactly the comments that are listed', () => {
      const listed = globSync([
        'src/core/{solvers,demos,mistakes}/*.ts',
        'content/exercises/*',
      ]).filter((path) => !/index\.ts|search-with|run-twice|staring/.test(path));
      const programs = LISTING_LANGUAGES.flatMap((language) =>
        programNames(language).map((name) =>
          withRegions(programText(name, language), { maze: '' }),
        ),
      );
      const comments = new Set(
        [...listed.map((path) => readFileSync(path, 'utf8')), ...programs].flatMap(commentsIn),
      );
      expect(new Set(Object.keys(LOCALES[locale].widgets.comments))).toEqual(comments);
    });
  },
);
