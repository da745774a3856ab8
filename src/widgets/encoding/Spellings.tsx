import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { endAt } from '../../core/edits';
import { formatRows } from '../../core/formats/numbers';
import { Maze } from '../../core/maze';
import { fill } from '../../core/template';
import { bareScene } from '../../drawing/scene';
import { ENCODING_WORDS } from '../../i18n/areas/encoding';
import { cellName } from '../../i18n/cell-names';
import type { MazeStore } from '../../state/maze-store';
import { Board } from '../board/Board';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';

type Symbols = Record<'wall' | 'open', string> & Partial<Record<'entrance' | 'exit', string>>;

const SPELLINGS = {
  inverted: { wall: '1', open: '0' },
  ours: { wall: '0', open: '1', entrance: '8', exit: '888' },
  characters: { wall: '#', open: '.', entrance: 'S', exit: 'E' },
  ringed: { wall: '-1', open: '0' },
} satisfies Record<string, Symbols>;

type Spelling = keyof typeof SPELLINGS;

function inverse(maze: Maze): Maze {
  const ends = { entrance: maze.positionOf(maze.entrance), exit: maze.positionOf(maze.exit) };
  return new Maze(maze, ends, (row, col) => !maze.isOpen(maze.cellAt(row, col)));
}

/** The same maze in the encodings that exercises use. */
export function Spellings({ store: { maze } }: { store: MazeStore }): JSX.Element {
  const { spellings } = useLanguage(ENCODING_WORDS).encoding;
  const [spelling, setSpelling] = useState<Spelling>('inverted');
  const [misread, setMisread] = useState(false);
  const symbols: Symbols = SPELLINGS[spelling];
  const rows = maze.mapCells((cell) => {
    const end = endAt(maze, cell);
    return (end && symbols[end]) ?? (maze.isOpen(cell) ? symbols.open : symbols.wall);
  });
  const ends = { entrance: cellName(maze, maze.entrance), exit: cellName(maze, maze.exit) };

  return (
    <div class="widget lens">
      <div class="stage">
        <Board scene={bareScene(misread ? inverse(maze) : maze)} />
        <label class="switch">
          <input type="checkbox" checked={misread} onChange={() => setMisread(!misread)} />
          {spellings.misread}
        </label>
      </div>
      <div class="desk">
        <Choice
          label={spellings.legend}
          keys={Object.keys(SPELLINGS) as Spelling[]}
          names={spellings}
          chosen={spelling}
          onChoose={setSpelling}
        />
        <pre class="spelling" tabIndex={0} role="group" aria-label={spellings[spelling]}>
          {formatRows(rows, 3)
            .split(/( ?\S+ ?)/)
            .map((part) => (part.trim() === symbols.wall ? <mark>{part}</mark> : part))}
        </pre>
        <p class="reading">{symbols.exit ? spellings.marked : fill(spellings.ends, ends)}</p>
      </div>
    </div>
  );
}
