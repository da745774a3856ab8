import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { WORK_WORDS } from '../../i18n/areas/work';
import { LARGEST_WORK_FILE, loadWork, tallyOf, type Tally } from '../../state/load-work';
import { allRecords } from '../../state/storage';
import { pageLanguage, useLanguage } from '../island/language';
import { showDialog } from '../sharing/dialog';
import { saveWorkFile } from './safekeeping';

export function openMyWork(): void {
  showDialog(pageLanguage(WORK_WORDS).work.file.title, <MyWork />);
}

function MyWork(): JSX.Element {
  const { work, notices, count, list } = useLanguage(WORK_WORDS);
  const words = work.file;
  const [result, setResult] = useState<ReturnType<typeof loadWork> | 'undone'>();
  const listed = ({ mazes, texts, tasks }: Tally): string =>
    list(
      (
        [
          [mazes, 'maze'],
          [texts, 'text'],
          [tasks, 'task'],
        ] as const
      )
        .filter(([many]) => many > 0)
        .map(([many, unit]) => count(many, unit)),
    ) || words.nothing;

  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) setResult(file.size > LARGEST_WORK_FILE ? 'foreign' : loadWork(await file.text()));
    input.value = '';
  }

  return (
    <div class="my-work">
      <p>{words.why}</p>
      <section>
        <p>{fill(words.holds, { things: listed(tallyOf(allRecords())) })}</p>
        <button type="button" class="primary" onClick={saveWorkFile}>
          {notices.saveFile}
        </button>
      </section>
      <section>
        <p>{words.merging}</p>
        <label class="file-button">
          {words.load}
          <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
        </label>
      </section>
      <p class="problem" role="alert">
        {(result === 'foreign' || result === 'newer') && words[result]}
      </p>
      <div role="status">
        {result === 'undone' && <p>{words.undone}</p>}
        {typeof result === 'object' && (
          <section>
            <p>
              <b>{fill(words.loaded, { things: listed(result) })}</b>{' '}
              {result.skipped > 0 && fill(words.skipped, { count: result.skipped })}
            </p>
            <button type="button" onClick={() => (result.undo(), setResult('undone'))}>
              {words.undo}
            </button>
          </section>
        )}
      </div>
    </div>
  );
}
