import { DEFAULT_LANGUAGE, isListingLanguage, type ListingLanguage } from '../listings/languages';
import { savedSlot } from './slots';
import { Watched } from './watched';

export const LANGUAGE_ID = 'program-language';

const saved = savedSlot('code', LANGUAGE_ID);

/** The language of every listing. */
export const codeLanguage = new Watched<ListingLanguage>(DEFAULT_LANGUAGE);

function show(language?: string): void {
  if (!isListingLanguage(language)) return;
  document.documentElement.dataset.code = language;
  codeLanguage.set(language);
}

export function chooseLanguage(language: ListingLanguage): void {
  saved.write({ current: language, earlier: [] });
  // The exercises have a choice of their own, which gives way to this one if they can follow it.
  const exercises = savedSlot('code', 'language');
  if (exercises.read().current && language !== 'java') exercises.write({ earlier: [] });
  show(language);
}

/** Takes the language from the address or from storage, and then follows other tabs. */
export function followLanguage(): void {
  const asked = new URLSearchParams(location.search).get('code');
  if (isListingLanguage(asked)) chooseLanguage(asked);
  else show(saved.read().current);
  saved.watch(() => show(saved.read().current));
  // Otherwise a reload would undo a later choice.
  codeLanguage.watch(() => {
    const address = new URL(location.href);
    if ((address.searchParams.get('code') ?? codeLanguage.value) === codeLanguage.value) return;
    address.searchParams.delete('code');
    history.replaceState(history.state, '', address);
  });
}
