import type { Direction } from '../../core/directions';
import type { Maze } from '../../core/maze';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { ProgramLanguage } from '../../listings/languages';
import type { Source } from '../../listings/listing';
import { withMaze } from '../../listings/maze-blocks';
import { handOver } from '../debugger/handing-over';
import { pageLanguage } from '../island/language';
import { showDialog } from '../sharing/dialog';
import { TakeAway } from '../sharing/TakeAway';
import { codeFile } from './code-files';

/** What to save each language's program as, and how to run it. */
const RUNNING: Record<ProgramLanguage, [file: string, commands: string]> = {
  python: ['maze.py', 'python3 maze.py'],
  c: ['maze.c', 'gcc maze.c -o maze && ./maze'],
  cpp: ['maze.cpp', 'g++ maze.cpp -o maze && ./maze'],
  java: ['Main.java', 'javac -encoding UTF-8 Main.java && java Main'],
};

/** The program that a listing is part of, with this maze in it. */
async function programOf(
  source: Source,
  maze: Maze,
  ways: Direction[],
): Promise<string | undefined> {
  const { directions, joins } = pageLanguage();
  const language = source.language as ProgramLanguage;
  const programs = await codeFile(language, 'programs');
  const order = ways.map(({ name }) => directions[name]).join(joins[0]);
  return programs && withMaze(programs[source.program as string], language, maze, ways, order);
}

export async function debugProgram(source: Source, maze: Maze, ways: Direction[]): Promise<void> {
  const text = await programOf(source, maze, ways);
  if (text) handOver(source.program as string, text);
}

/** Copies it, and says how to run it. */
export async function copyProgram(source: Source, maze: Maze, ways: Direction[]): Promise<void> {
  const words = pageLanguage(PLAYGROUND_WORDS).playground.program;
  const language = source.language as ProgramLanguage;
  const text = await programOf(source, maze, ways);
  if (!text) return;
  const [file, commands] = RUNNING[language];
  showDialog(
    words.title,
    <div class="whole-program">
      <p>{words.about}</p>
      <TakeAway text={text} file={file} copyAtOnce />
      <pre tabIndex={0} role="group" aria-label={file}>
        {text}
      </pre>
      <p>
        {words.saveAs} <code>{file}</code> {words.needs[language]}
      </p>
      <p>
        {words.runWith} <code>{commands}</code>
      </p>
    </div>,
  );
}
