import type { JSX } from 'preact';
import { EXTENSIONS, writeMaze, type MazeFormat } from '../../core/formats/write-maze';
import type { Maze } from '../../core/maze';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { Choice } from '../controls/Choice';
import { useShown } from '../island/figure';
import { useLanguage } from '../island/language';
import { useStateFor } from '../island/use-state-for';
import { TakeAway } from '../sharing/TakeAway';

const MOST_CELLS_SHOWN = 10_000;
const FORMATS = Object.keys(EXTENSIONS) as MazeFormat[];

export function Export({ maze, first }: { maze: Maze; first?: string }): JSX.Element {
  const { output } = useLanguage(PLAYGROUND_WORDS).playground;
  const [format, setFormat] = useStateFor(
    first,
    FORMATS.find((name) => name === first) ?? 'numbers',
  );
  useShown({ setup: { writeAs: format } });
  const text = maze.rows * maze.cols <= MOST_CELLS_SHOWN ? writeMaze(maze, format) : undefined;
  return (
    <div class="panel export">
      <Choice
        label={output.format}
        keys={FORMATS}
        names={output.formats}
        chosen={format}
        onChoose={setFormat}
      />
      <pre tabIndex={0} role="group" aria-label={output.text}>
        {text ?? output.tooLong}
      </pre>
      {format === 'numbers' && <small>{output.key}</small>}
      <TakeAway
        key={format}
        file={`maze.${EXTENSIONS[format]}`}
        text={text ?? ((work) => work.writeMaze(maze, format))}
      />
    </div>
  );
}
