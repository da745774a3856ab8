import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Maze } from '../../core/maze';
import { MazeError } from '../../core/maze-error';
import { guessLegend } from '../../core/reading/legend';
import { sheetOf } from '../../core/reading/sheet';
import { fill } from '../../core/template';
import { bareScene, type Scene } from '../../drawing/scene';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { News, ScriptRequest } from '../../programs/messages';
import { runCode } from '../../programs/run-code';
import { ScriptRecording, type GridState } from '../../programs/script-recording';
import { entriesOf } from '../../recording/moment';
import { Picture } from '../board/Picture';
import { Pile } from '../run/Pile';
import { Announcer } from '../controls/Announcer';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';
import { Transport } from '../run/Transport';
import { usePlayhead } from '../run/use-playhead';
import type { Trouble } from '../coding/outcomes';

const LARGEST_LABELLED = 32;
const SHORT: Record<string, string> = { True: 'T', False: 'F', None: '–', inf: '∞' };

export async function recordScript(
  request: ScriptRequest,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<{ recording: ScriptRecording; trouble?: Trouble }> {
  const recording = new ScriptRecording();
  const result = await runCode('python', request, signal, (news) => {
    recording.add(news);
    onNews(news);
  });
  return { recording, trouble: typeof result === 'string' ? { kind: result } : result.failure };
}

/** The values that stand for walls, guessed as for a pasted maze. */
function wallsIn(rows: string[][]): string[] {
  try {
    const sheet = sheetOf(rows.length, rows[0].length, (row, col) => rows[row][col]);
    const legend = guessLegend(sheet, []);
    return sheet.symbols.filter((_, index) => legend[index] === 'wall');
  } catch (error) {
    if (error instanceof MazeError) return [];
    throw error;
  }
}

function sceneOfGrid({ first, rows, lastChanged }: GridState, walls: string[]): Scene {
  const size = { rows: rows.length, cols: rows[0].length };
  // The program's ends are not known.
  const maze = new Maze(
    size,
    { entrance: [], exit: [] },
    (row, col) => rows[row][col] !== first[row][col] || !walls.includes(first[row][col]),
  );
  const labelled = Math.max(size.rows, size.cols) <= LARGEST_LABELLED;
  const scene = {
    ...bareScene(maze),
    current: lastChanged && maze.cellAt(lastChanged.row, lastChanged.col),
  };
  maze.mapCells((cell, row, col) => {
    const value = rows[row][col].trim().replaceAll(' ', '');
    if (labelled)
      scene.labels.set(cell, Object.hasOwn(SHORT, value) ? SHORT[value] : value.slice(0, 5));
    if (rows[row][col] !== first[row][col]) scene.tiles.set(cell, 'visited');
  });
  return scene;
}

interface Props {
  recording: ScriptRecording;
  finished: boolean;
  onStep(step: number): void;
}

/** A recorded program at any of its steps: its 2-D list and its call stack. */
export function ScriptView({ recording, finished, onStep }: Props): JSX.Element {
  const { coding, panels, number } = useLanguage(CODING_WORDS);
  const { script } = coding;
  const playhead = usePlayhead(recording, 0, recording.length);
  const { step } = playhead;
  useLayoutEffect(() => onStep(step), [step]);

  const names = recording.gridNames();
  const [chosen, choose] = useState('');
  const name = names.includes(chosen) ? chosen : names[0];
  const grid = recording.gridAt(name, step);
  const walls = useMemo(() => (grid ? wallsIn(grid.first) : []), [grid?.first]);
  const stack = recording.stackAt(step);
  const ending = [
    finished && script.finished,
    recording.cut && fill(script.cut, { steps: number(recording.length) }),
  ];

  return (
    <div class="script-view">
      <Announcer class="status" muted={playhead.playing}>
        {step < recording.length
          ? fill(script.next, { line: recording.lineAt(step) })
          : ending.filter(Boolean).join(' ') || coding.failures.stopped}
      </Announcer>
      <Transport playhead={playhead} />
      <div class="panel script-grid">
        {names.length > 1 ? (
          <Choice
            label={script.list}
            keys={names}
            names={Object.fromEntries(names.map((name) => [name, name]))}
            chosen={name}
            onChoose={choose}
          />
        ) : (
          <p class="panel-title">{name}</p>
        )}
        {grid ? (
          <div
            role="img"
            aria-label={`${name}: ${grid.rows
              .slice(0, 20)
              .map((row) => row.slice(0, 20).join(' '))
              .join('; ')}`}
          >
            <Picture scene={sceneOfGrid(grid, walls)} main />
          </div>
        ) : (
          <div class="aside">{script.noList}</div>
        )}
      </div>
      <Pile
        panel={{
          kind: 'stack calls',
          title: panels.calls,
          ...entriesOf(stack.length, (place) => ({
            text: stack[place].label || script.top,
            detail: fill(script.line, { line: stack[place].line }),
          })),
        }}
      />
    </div>
  );
}
