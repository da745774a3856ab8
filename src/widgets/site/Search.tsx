import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { CLASSROOM_WORDS } from '../../i18n/areas/classroom';
import { pageLocale } from '../../i18n/paths';
import { pageLanguage, useLanguage } from '../island/language';
import { showDialog } from '../sharing/dialog';
import { subjectNamed, type Subject } from './topics';

const MOST_PAGES = 8;
const MOST_SECTIONS = 2;

/** The parts of Pagefind's results that are shown. It escapes an excerpt, and adds only mark tags. */
interface Page {
  url: string;
  meta: { title: string };
  sub_results: { url: string; title: string; excerpt: string; locations: number[] }[];
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Page> }[] }>;
}

/** One line of the results. An excerpt is HTML, and a description is text. */
type Found = Pick<Subject, 'url' | 'title'> & { excerpt?: string; description?: string };

let loading: ReturnType<typeof loadSearch> | undefined;

async function fetched(file: string): Promise<Response> {
  const response = await fetch(`${import.meta.env.BASE_URL}${file}`);
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  return response;
}

async function loadSearch(): Promise<(query: string) => Promise<Found[]>> {
  const baseUrl = import.meta.env.BASE_URL;
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${baseUrl}pagefind/pagefind.js`);
  const parts: string[] = await (await fetched('pagefind/parts.json')).json();
  const subjects: Subject[] = await (await fetched(`topics/${pageLocale()}.json`)).json();
  await pagefind.options({ baseUrl });
  return async (query) => {
    const { results } = await pagefind.search(query);
    // Pagefind takes a part of its index that it could not fetch for one with no matches.
    if (results.length === 0)
      await Promise.all(parts.map((part) => fetched(`pagefind/index/${part}`)));
    const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
    const subject = subjectNamed(query, subjects);
    const sections = pages.flatMap(bestSections).filter(({ url }) => url !== subject?.url);
    return subject ? [subject, ...sections] : sections;
  };
}

/** The sections of a page with most matches, each named with its page. */
function bestSections({ meta, sub_results }: Page): Page['sub_results'] {
  return sub_results
    .toSorted((a, b) => b.locations.length - a.locations.length)
    .slice(0, MOST_SECTIONS)
    .map((section) =>
      section.title === meta.title
        ? section
        : { ...section, title: `${meta.title} › ${section.title}` },
    );
}

export function openSearch(): void {
  if (!document.querySelector('dialog'))
    showDialog(pageLanguage(CLASSROOM_WORDS).classroom.search.title, <Search />, 'search-dialog');
}

function Search(): JSX.Element {
  const { search: words } = useLanguage(CLASSROOM_WORDS).classroom;
  const [pages, setPages] = useState<Found[] | 'failed'>();
  const latest = useRef('');

  async function search(query: string): Promise<void> {
    latest.current = query;
    if (!query) return setPages(undefined);
    try {
      const found = await (await (loading ??= loadSearch()))(query);
      if (latest.current === query) setPages(found);
    } catch {
      loading = undefined;
      setPages('failed');
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const form = event.currentTarget as HTMLElement;
    if (event.key === 'Escape' && !event.isComposing) form.closest('dialog')?.close();
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || event.isComposing) return;
    event.preventDefault();
    const stops = [...form.querySelectorAll<HTMLElement>('input, a')];
    stops[stops.indexOf(event.target as HTMLElement) + move]?.focus();
  }

  const found = Array.isArray(pages) ? pages : [];
  return (
    <form
      class="search"
      role="search"
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        event.currentTarget.querySelector('a')?.click();
      }}
      // A result on this very page only scrolls, and would leave the dialog over it.
      onClick={({ target, currentTarget }) =>
        (target as Element).closest('a') && currentTarget.closest('dialog')?.close()
      }
    >
      <input
        type="search"
        class="address"
        aria-label={words.box}
        placeholder={words.box}
        onInput={(event) => search(event.currentTarget.value.trim())}
      />
      <p role="status">
        {pages === 'failed' ? words.failed : pages && fill(words.found, { count: found.length })}
      </p>
      <ul>
        {found.map(({ url, title, excerpt, description }) => (
          <li>
            <a href={url}>{title}</a>
            {excerpt ? <p dangerouslySetInnerHTML={{ __html: excerpt }} /> : <p>{description}</p>}
          </li>
        ))}
      </ul>
    </form>
  );
}
