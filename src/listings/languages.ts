/** The languages that listings are shown in, with their names and their files' extensions. */
export const CODE_LANGUAGES = {
  python: { name: 'Python', extension: 'py' },
  c: { name: 'C', extension: 'c' },
  cpp: { name: 'C++', extension: 'cpp' },
  java: { name: 'Java', extension: 'java' },
  typescript: { name: 'TypeScript', extension: 'ts' },
};

export type ListingLanguage = keyof typeof CODE_LANGUAGES;

/** Those whose listings are parts of whole programs. TypeScript's are the solvers themselves. */
export type ProgramLanguage = Exclude<ListingLanguage, 'typescript'>;

export const LISTING_LANGUAGES = Object.keys(CODE_LANGUAGES) as ListingLanguage[];

/** The one that pages are built with. */
export const DEFAULT_LANGUAGE = 'python';

export function isListingLanguage(name?: string | null): name is ListingLanguage {
  return LISTING_LANGUAGES.includes(name as ListingLanguage);
}
