import { idsOf, readFiles, writeFiles, type Files } from '../../state/programs';
import { useSavedText, type SavedText } from '../coding/use-saved-text';

export interface SavedFiles {
  files: Files;
  box: SavedText;
  /** Follows typing in a file or in its name. */
  change(files: Files): void;
  /** For adding and removing, after which the earlier files can be brought back. */
  replace(files: Files): void;
}

/** A program's other files. The first program's may still be stored as version 0.1 kept its one file. */
export function useFiles(program: string): SavedFiles {
  const name = useSavedText('script/file-name', 'maze.txt').text;
  const text = useSavedText('script/file-text', '').text;
  const box = useSavedText(
    idsOf(program).files,
    !program && text ? writeFiles({ [name]: text }) : '',
  );
  return {
    files: readFiles(box.text),
    box,
    change: (files) => box.change(writeFiles(files)),
    replace: (files) => box.replace(writeFiles(files)),
  };
}
