import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ALL_METHODS } from '../../core/all-methods';
import { directionsFor } from '../../core/method';
import type { Source } from '../../listings/listing';
import { litLines } from '../../listings/markers';
import { useLanguage } from '../island/language';
import { useSource } from '../listing/code-files';
import { Listing } from '../listing/Listing';
import type { PartProps } from './parts';
import type { Editing } from './use-editing';

interface Props extends PartProps {
  source: Source;
  editing: Editing;
  cured: boolean;
}

/** The code beside a run: its listing in the reader's language, or the editor. */
export function RunCode({ source: built, editing, cured, ...part }: Props): JSX.Element {
  const { listing: words } = useLanguage();
  const source = useSource(built);
  const { editor, edited } = editing;
  const { shot, playhead, store } = part;
  const editButton = useRef<HTMLButtonElement>(null);
  const closed = useRef(false);
  useLayoutEffect(() => {
    if (closed.current) editButton.current?.focus({ preventScroll: true });
    closed.current = false;
  }, [editor]);

  if (editor) {
    return (
      <editor.Editor
        {...part}
        file={source.name}
        autoFocus={editor.pressed}
        edited={edited}
        onEdited={editing.setEdited}
        onClose={() => ((closed.current = true), editing.close())}
      />
    );
  }

  const withProgram = (action: 'copyProgram' | 'debugProgram') => async (): Promise<void> =>
    (await import('../listing/whole-program'))[action](
      source,
      store.maze,
      directionsFor(ALL_METHODS[part.name], part.options),
    );
  const isSolver = source.language === 'typescript';
  const atStart = playhead.step === playhead.first;
  return (
    <Listing
      source={source}
      lit={atStart ? [] : litLines(source.marked, shot)}
      resting={atStart || playhead.step === playhead.last}
      cured={cured}
    >
      {(isSolver || editing.hasOwn) && (
        <button ref={editButton} type="button" onClick={editing.open}>
          {isSolver ? words.edit : words.yourEdit}
        </button>
      )}
      {!isSolver && source.language !== 'java' && (
        <button type="button" onClick={withProgram('debugProgram')}>
          {words.edit}
        </button>
      )}
      {!isSolver && (
        <button type="button" onClick={withProgram('copyProgram')}>
          {words.copy}
        </button>
      )}
    </Listing>
  );
}
