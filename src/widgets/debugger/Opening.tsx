import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import type { Files } from '../../state/programs';
import { useLanguage } from '../island/language';
import { ENCODINGS, LARGEST_FILE, textIn } from './dropped';

interface Dropped {
  name: string;
  bytes: ArrayBuffer;
  text?: string;
}

/** The first words that are not plain ASCII, by which the reader can tell the right encoding. */
const sampleOf = (text: string): string => /\P{ASCII}.{0,15}/u.exec(text)?.[0] ?? text.slice(0, 16);

/** Opens files, and gives what there is to say or to ask about them. None is opened until all can be. */
export function useOpening(onOpen: (files: Files) => void): [(files: File[]) => void, JSX.Element] {
  const words = useLanguage(DEBUGGER_WORDS).debugging.files;
  const [refusal, refuse] = useState<string>();
  const [waiting, wait] = useState<Dropped[]>([]);

  function goOn(files: Dropped[]): void {
    const unread = files.find(({ text }) => text === undefined);
    // Only UTF-16 text has zeros in it, and that begins with a mark.
    const bytes = new Uint8Array(unread?.bytes ?? new ArrayBuffer(0));
    const isText = !unread || !bytes.includes(0) || (bytes[0] === 0xff && bytes[1] === 0xfe);
    refuse(isText ? undefined : fill(words.notText, { name: unread.name }));
    wait(unread && isText ? files : []);
    if (!unread && files.length > 0)
      onOpen(Object.fromEntries(files.map(({ name, text = '' }) => [name, text])));
  }

  async function take(files: File[]): Promise<void> {
    const tooLarge = files.find(({ size }) => size > LARGEST_FILE);
    if (tooLarge) return (wait([]), refuse(fill(words.tooLarge, { name: tooLarge.name })));
    const all = await Promise.all(files.map((file) => file.arrayBuffer()));
    goOn(all.map((bytes, nth) => ({ name: files[nth].name, bytes, text: textIn(bytes) })));
  }

  const unread = waiting.find(({ text }) => text === undefined);
  const choice = (encoding: string): JSX.Element | undefined => {
    const text = unread && textIn(unread.bytes, encoding);
    if (text === undefined) return undefined;
    return (
      <button
        type="button"
        onClick={() =>
          goOn(
            waiting.map((file) => ({ ...file, text: file.text ?? textIn(file.bytes, encoding) })),
          )
        }
      >
        <small>{encoding}</small> <samp>{sampleOf(text)}</samp>
      </button>
    );
  };
  return [
    take,
    <div class="opening">
      <p class={unread ? undefined : 'problem'} role="alert">
        {unread ? fill(words.whichEncoding, { name: unread.name }) : refusal}
      </p>
      {unread && (
        <div class="choice" role="group" aria-label={words.encoding}>
          {ENCODINGS.map(choice)}
          <button type="button" class="help-button" onClick={() => wait([])}>
            {words.cancel}
          </button>
        </div>
      )}
    </div>,
  ];
}
