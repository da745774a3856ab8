import type { ListingLanguage } from './languages';
import type { Marked } from './markers';

/** A listing in one language, highlighted when the site was built. */
export interface Source {
  name: string;
  language: ListingLanguage;
  /** Each line as HTML. */
  lines: string[];
  marked: Marked;
  /** The whole program that it is part of. */
  program?: string;
}

/** The files that the site has for each language: all its listings, and all its whole programs. */
export interface CodeFiles {
  listings: Record<string, Source>;
  programs: Record<string, string>;
}
