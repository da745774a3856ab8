import { CURE } from './cures';
import { CODE_LANGUAGES, type ListingLanguage } from './languages';
import { indentOf } from './markers';
import { regionsIn } from './regions';

const FILES = import.meta.glob<string>('../../content/programs/**/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function file(path: string): string | undefined {
  return FILES[`../../content/programs/${path}`]?.replaceAll('\r', '');
}

/** Applies a diff whose hunks, parted by `@@`, each match exactly one place. */
function patched(program: string, diff: string): string {
  const side = (hunk: string, sign: RegExp): string =>
    `\n${(hunk.match(sign) ?? []).map((line) => line.slice(1)).join('')}`;
  return diff
    .split(/^@@\n/m)
    .reduce((text, hunk) => {
      const parts = text.split(side(hunk, /^[ -].*\n/gm));
      if (parts.length !== 2)
        throw new Error(`This hunk fits ${parts.length - 1} places:\n${hunk}`);
      return parts.join(side(hunk, /^[ +].*\n/gm));
    }, `\n${program}`)
    .slice(1);
}

export function programNames(language: ListingLanguage): string[] {
  const name = new RegExp(`([\\w-]+)\\.${CODE_LANGUAGES[language].extension}(\\.diff)?$`);
  return Object.keys(FILES).flatMap((path) => name.exec(path)?.[1] ?? []);
}

/** A whole program, with its markers and regions. A mistake or a demo is a diff from a sound one. */
export function programText(name: string, language: ListingLanguage): string {
  const path = `${name}.${CODE_LANGUAGES[language].extension}`;
  const [, base, diff] = /^--- (.+)\n([^]*)/.exec(file(`variants/${path}.diff`) ?? '') ?? [];
  const text = file(base ?? path);
  if (text === undefined) throw new Error(`There is no program called ${base ?? path}`);
  if (!base) return text;
  // The part that was listed under the sound program's name is now listed under this one.
  return patched(text, diff).replaceAll(`region ${base.split('.')[0]}`, `region ${name}`);
}

/** The regions of a program that have a name, and any other that holds its mistake. */
export function excerptOf(program: string, name: string, language: ListingLanguage): string {
  const parts = regionsIn(program).filter(
    ({ names, code }) => names.includes(name) || CURE.test(code),
  );
  const text = parts.map(({ code }) => code).join(language === 'python' ? '\n\n' : '\n');
  return text.replace(new RegExp(`^ {${indentOf(text)}}`, 'gm'), '').trimEnd();
}

/** The program that a listing is part of: its namesake, the basics, or else the first with a region of that name. */
export function programWith(listing: string, language: ListingLanguage): string | undefined {
  const names = programNames(language);
  const has = (name: string): boolean =>
    regionsIn(programText(name, language)).some(({ names }) => names.includes(listing));
  return [...names.filter((name) => name === listing || name === 'basics'), ...names].find(has);
}

/** Every region's name, but the maze's. */
export function regionNames(language: ListingLanguage): string[] {
  const names = programNames(language)
    .flatMap((name) => regionsIn(programText(name, language)))
    .flatMap(({ names }) => names);
  return [...new Set(names)].filter((name) => name !== 'maze');
}
