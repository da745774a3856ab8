import { useEffect, useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import type { RunOptions } from '../../recording/run';
import { savedSlot } from '../../state/slots';
import type { Edited, ListingEditor } from '../coding/ListingEditor';
import { useVisit } from '../island/figure';
import { useStateFor } from '../island/use-state-for';

interface Editing {
  /** The editor, once it has been asked for and fetched. */
  editor?: {
    Editor: typeof ListingEditor;
    /** Whether Edit was pressed, and has now gone. Saved code opens the editor by itself. */
    pressed: boolean;
  };
  open(pressed: boolean): void;
  /** The run of the reader's code, for as long as its maze and options hold. */
  edited?: Edited;
  setEdited(edited?: Edited): void;
}

export function useEditing(file: string | undefined, maze: Maze, options: RunOptions): Editing {
  const visit = useVisit();
  const [editor, setEditor] = useStateFor<Editing['editor']>(visit?.setup, undefined);
  const [last, setEdited] = useState<Edited>();
  const open = async (pressed: boolean): Promise<void> =>
    setEditor({ Editor: (await import('../coding/ListingEditor')).ListingEditor, pressed });

  useEffect(() => {
    const id = `listing/${file}`;
    // A link looks the same to everyone, so the reader's own code is not shown in it.
    const code = visit?.guest ? visit.guest.texts[id] : savedSlot('code', id).read().current;
    if (file && code !== undefined) open(false);
  }, [visit?.setup]);

  const edited = last?.run.maze === maze && last.options === options ? last : undefined;
  return { editor, open, edited, setEdited };
}
