import { useLayoutEffect, useState } from 'preact/hooks';
import { pageLocale } from '../../i18n/paths';
import { DEFAULT_LANGUAGE, type ListingLanguage } from '../../listings/languages';
import type { CodeFiles, Source } from '../../listings/listing';
import { codeLanguage } from '../../state/code-language';
import { useWatched } from '../island/use-watched';
import { offerReload } from '../site/safekeeping';

const fetched = new Map<string, Promise<unknown>>();

/** One language's listings or programs, or nothing if they could not be fetched. */
export function codeFile<File extends keyof CodeFiles>(
  language: ListingLanguage,
  file: File,
): Promise<CodeFiles[File] | undefined> {
  const address = `${import.meta.env.BASE_URL}code/${pageLocale()}/${language}/${file}.json`;
  if (!fetched.has(address)) {
    const request = fetch(address).then((response) => response.json());
    fetched.set(
      address,
      request.catch(() => (fetched.delete(address), offerReload('missing'))),
    );
  }
  return fetched.get(address) as Promise<CodeFiles[File] | undefined>;
}

export function useCodeLanguage(): ListingLanguage {
  return useWatched(codeLanguage, DEFAULT_LANGUAGE);
}

/** The listing that a page was built with, in the reader's language once that has arrived. */
export function useSource<Built extends Source | undefined>(built: Built): Built | Source {
  const language = useCodeLanguage();
  const [loaded, setLoaded] = useState<Source>();
  useLayoutEffect(() => {
    if (!built || language === built.language) return setLoaded(undefined);
    codeFile(language, 'listings').then((all) => {
      if (language === codeLanguage.value) setLoaded(all?.[built.name]);
    });
  }, [language]);
  return loaded ?? built;
}
