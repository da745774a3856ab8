import type { JSX } from 'preact';
import { MAZE_KINDS, type MazeKind } from '../../core/generators';
import { Maze } from '../../core/maze';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { MazeStore } from '../../state/maze-store';
import { useJob, Working } from '../controls/jobs';
import { useLanguage } from '../island/language';

const LARGEST_SEED = 999_999;

export function Generator({ store }: { store: MazeStore }): JSX.Element {
  const { generator } = useLanguage(PLAYGROUND_WORDS).playground;
  const job = useJob();

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (event.submitter?.hasAttribute('data-reseed'))
      form.seed.value = Math.ceil(Math.random() * LARGEST_SEED);
    const values = new FormData(form);
    const [rows, cols, seed] = ['rows', 'cols', 'seed'].map((name) => Number(values.get(name)));
    job.run(async (work) =>
      store.replace(
        Maze.revive(await work.generate(values.get('kind') as MazeKind, rows, cols, seed)),
      ),
    );
  }

  const numberField = (
    name: 'rows' | 'cols' | 'seed',
    value: number,
    min: number,
    max: number,
  ): JSX.Element => (
    <label class="field">
      <span>{generator[name]}</span>
      <input
        type="number"
        inputMode="numeric"
        required
        {...{ name, min, max }}
        defaultValue={String(value)}
      />
    </label>
  );

  return (
    <form class="fields generator" aria-label={generator.title} onSubmit={onSubmit}>
      <label class="field">
        <span>{generator.title}</span>
        <select name="kind">
          {MAZE_KINDS.map((kind) => (
            <option value={kind}>{generator.kinds[kind]}</option>
          ))}
        </select>
      </label>
      {numberField('rows', 21, 2, store.maxSide)}
      {numberField('cols', 21, 2, store.maxSide)}
      {numberField('seed', 1, 0, LARGEST_SEED)}
      <div class="choice">
        <button>{generator.go}</button>
        <button data-reseed>{generator.another}</button>
        <Working job={job} />
      </div>
    </form>
  );
}
