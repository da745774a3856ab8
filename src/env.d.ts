declare namespace App {
  interface Locals {
    /** The page being built. The route sets it, so that lessons need not repeat it on each tag. */
    page: {
      locale: import('./i18n/locales').Locale;
      slug: string;
      /** The file in content/mazes that the page's figures share. */
      maze?: string;
      /** The names of its figures, in order. */
      figures?: string[];
    };
  }
}
