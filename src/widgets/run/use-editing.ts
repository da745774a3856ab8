import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import type { RunOptions } from '../../recording/run';
import { savedSlot } from '../../state/slots';
import type { Edited, ListingEditor } from '../coding/ListingEditor';
import { useVisit } from '../island/figure';
import { useStateFor } from '../island/use-state-for';
import { useCodeLanguage } from '../listing/code-files';

export interface Editing {
  /** The editor, once it has been asked for and fetched. */
  editor?: {
    Editor: typeof ListingEditor;
    /** Whether Edit was pressed, and has now gone. Saved code opens the editor by itself. */
    pressed: boolean;
  };
  open(): void;
  close(): void;
  /** Whether the reader has an edited version, which any language's listing then leads to. */
  hasOwn: boolean;
  /** The run of the reader's code, for as long as its maze and options hold. */
  edited?: Edited;
  setEdited(edited?: Edited): void;
}

/** The editor of a figure's TypeScript, which gives way when another language is chosen. */
export function useEditing(file: string | undefined, maze: Maze, options: RunOptions): Editing {
  const visit = useVisit();
  const language = useCodeLanguage();
  const owner = useMemo(() => ({}), [visit?.setup, language]);
  // A slow fetch for an earlier owner must not close what a later one has opened.
  const latest = useRef(owner);
  latest.current = owner;
  const [editor, setEditor] = useStateFor<Editing['editor']>(owner, undefined);
  const [last, setEdited] = useStateFor<Edited | undefined>(owner, undefined);
  const [hasOwn, setHasOwn] = useState(false);
  async function open(pressed: boolean): Promise<void> {
    const { ListingEditor: Editor } = await import('../coding/ListingEditor');
    if (latest.current === owner) setEditor({ Editor, pressed });
  }

  useEffect(() => {
    const id = `listing/${file}`;
    // A link looks the same to everyone, so the reader's own code is not shown in it.
    const code = visit?.guest ? visit.guest.texts[id] : savedSlot('code', id).read().current;
    const isThere = !!file && code !== undefined;
    setHasOwn(isThere);
    if (isThere && (visit?.guest || language === 'typescript')) open(false);
  }, [owner]);

  return {
    editor,
    hasOwn,
    edited: last?.run.maze === maze && last.options === options ? last : undefined,
    setEdited,
    open: () => open(true),
    close() {
      setEditor(undefined);
      setEdited(undefined);
    },
  };
}
