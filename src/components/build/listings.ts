import { codeToHtml, createCssVariablesTheme } from 'shiki';
import { LOCALES, type Locale } from '../../i18n/locales';
import { withComments } from '../../listings/comments';
import { indentOf, markedLines, withoutMarkers } from '../../listings/markers';
import { sourceText } from '../../listings/sources';
import type { Source } from '../../widgets/run/Listing';

/** The variables that Astro gives to code blocks in the prose, so one set of colours does both. */
const theme = createCssVariablesTheme({ variablePrefix: '--astro-code-' });

const TOKEN = /<span style="color:var\(--astro-code-(?:token-)?(\w+)[^>]*>([^<]*)<\/span>/g;
/** The kinds of token that listing.css colours. The rest are left as plain text. */
const COLOURED = ['keyword', 'function', 'string', 'comment'];

/** Code as HTML, for the inside of a pre element. A style on each token would add 8 kB to a lesson. */
export async function highlighted(code: string, lang: string): Promise<string> {
  return (await codeToHtml(code.trimEnd(), { lang, theme, structure: 'inline' }))
    .replace(TOKEN, (_, kind: string, text: string) =>
      COLOURED.includes(kind) ? `<span class=${kind}>${text}</span>` : text,
    )
    .replaceAll('<br>', '\n');
}

/** A mistake's cure and the line it replaces stand out, and lines that only trace stand back. */
function tagFor(lines: string[], index: number): string {
  if (/\/\/ (Missing|Should be):/.test(lines[index])) return 'ins';
  if (lines[index + 1]?.includes('// Should be:')) return 'del';
  return /^\s*trace\./.test(lines[index]) ? 'small' : 'span';
}

export async function listing(name: string, locale: Locale = 'en'): Promise<Source> {
  const code = sourceText(name);
  const text = withoutMarkers(code);
  const lines = text.split('\n');
  const html = (await highlighted(withComments(text, LOCALES[locale].widgets.comments), 'ts'))
    .split('\n')
    .map((line, index) => {
      const tag = tagFor(lines, index);
      return `<${tag} style="--indent:${indentOf(lines[index])}ch">${line}\n</${tag}>`;
    });
  return { file: name, lines: html, marked: markedLines(code) };
}
