import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListingLanguage } from '../../listings/languages';
import type { Editor, Highlight } from './editor';

interface Props {
  code: string;
  language: ListingLanguage;
  label: string;
  onChange(code: string): void;
  highlight?: Highlight;
  /** Whether the editor is wanted even before the box is touched. */
  eager?: boolean;
  autoFocus?: boolean;
  /** While the text is not yet the reader's, when what was typed could not be kept. */
  readOnly: boolean;
}

/** A plain text box that becomes a code editor when it is first used. */
export function CodeBox(props: Props): JSX.Element {
  const { code, language, label, onChange, highlight, eager } = props;
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const changed = useRef(onChange);
  changed.current = onChange;
  const [touched, setTouched] = useState(false);
  const [editor, setEditor] = useState<Editor>();

  useLayoutEffect(() => {
    if (!props.autoFocus || props.readOnly) return;
    plain.current?.setSelectionRange(0, 0);
    plain.current?.focus({ preventScroll: true });
  }, [props.readOnly]);
  useEffect(() => {
    if (!touched && !eager) return;
    // If the editor cannot be fetched, the text box goes on working.
    import('./editor').then(
      ({ createEditor }) => {
        const box = plain.current;
        if (!box || box.hidden || !host.current) return;
        const selection =
          document.activeElement === box
            ? { anchor: box.selectionStart, head: box.selectionEnd }
            : undefined;
        box.hidden = true;
        setEditor(
          createEditor(host.current, {
            text: box.value,
            label,
            selection,
            onChange: (text) => changed.current(text),
          }),
        );
      },
      () => setTouched(false),
    );
  }, [touched || eager]);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => {
    if (!props.readOnly) editor?.setText(code);
  }, [editor, code, props.readOnly]);
  useLayoutEffect(() => editor?.setLanguage(language), [editor, language]);
  useLayoutEffect(
    () => editor?.highlight(highlight),
    [editor, highlight?.kind, highlight?.lines.join()],
  );

  return (
    <div class="code-box">
      {!editor && (
        <textarea
          ref={plain}
          aria-label={label}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          readOnly={props.readOnly}
          value={code}
          onFocus={() => setTouched(true)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      <div ref={host} />
    </div>
  );
}
