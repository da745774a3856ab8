import { codeToHtml, createCssVariablesTheme } from 'shiki';
import { LOCALES, type Locale } from '../../i18n/locales';
import { withComments } from '../../listings/comments';
import { CURE } from '../../listings/cures';
import {
  DEFAULT_LANGUAGE,
  LISTING_LANGUAGES,
  type ListingLanguage,
} from '../../listings/languages';
import type { Source } from '../../listings/listing';
import { indentOf, markedLines, withoutMarkers } from '../../listings/markers';
import { excerptOf, programText, programWith } from '../../listings/programs';
import { sourceText } from '../../listings/sources';

/** Only the kinds of token are wanted from it. */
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
  if (CURE.test(lines[index])) return 'ins';
  if (CURE.exec(lines[index + 1] ?? '')?.[1] === 'Should be') return 'del';
  return /^\s*trace\./.test(lines[index]) ? 'small' : 'span';
}

/** Puts a line's indent in an element of its own, which a narrow listing squeezes. */
function indented(line: string): string {
  return line.replace(/^(<span class=\w+>)?( +)/, '<b>$2</b>$1');
}

/** A solver is its own listing. Anything else is part of a program. */
function codeOf(name: string, language: ListingLanguage): { code: string; program?: string } {
  const program = programWith(name, language);
  if (!program) return { code: language === 'typescript' ? sourceText(name) : '' };
  return { code: excerptOf(programText(program, language), name, language), program };
}

export async function listing(
  name: string,
  locale: Locale = 'en',
  language: ListingLanguage = DEFAULT_LANGUAGE,
): Promise<Source> {
  const { code, program } = codeOf(name, language);
  if (!code) throw new Error(`There is no listing called ${name} in ${language}`);
  const text = withoutMarkers(code);
  const lines = text.split('\n');
  const html = (await highlighted(withComments(text, LOCALES[locale].widgets.comments), language))
    .split('\n')
    .map((line, index) => {
      const tag = tagFor(lines, index);
      // With the cure applied, the words that make it a comment are hidden.
      const inner = tag === 'ins' ? line.replace(/(\/\/|#) [^:：]+[:：] ?/, '<i>$&</i>') : line;
      return `<${tag} style=--indent:${indentOf(lines[index])}>${indented(inner)}\n</${tag}>`;
    });
  return { name, language, lines: html, marked: markedLines(code), program };
}

/** The characters that fit on a line of a snippet on a phone, where its indent is halved. */
const NARROW = 40;

/** A style with the lines that each language takes, so that room is kept for the one that comes. */
export function heightsOf(name: string): string {
  const wrapped = (line: string): number => {
    const indent = indentOf(line) / 2;
    return (
      1 + Math.max(0, Math.ceil((line.trim().length + indent - NARROW) / (NARROW - indent - 8)))
    );
  };
  return LISTING_LANGUAGES.map((language) => {
    const lines = withoutMarkers(codeOf(name, language).code).split('\n');
    const narrow = lines.reduce((sum, line) => sum + wrapped(line), 0);
    return `--${language}:calc(${lines.length} + ${narrow - lines.length} * var(--wraps))`;
  }).join(';');
}
