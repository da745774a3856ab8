import type { JSX } from 'preact';
import { ALL_METHODS, isMethod, type MethodName } from '../../core/all-methods';
import { CLOCKWISE } from '../../core/directions';
import type { Maze } from '../../core/maze';
import { fill } from '../../core/template';
import { bareScene, isLarge } from '../../drawing/scene';
import { WORK_WORDS } from '../../i18n/areas/work';
import { cellName } from '../../i18n/cell-names';
import { writeLink, type Link } from '../../state/links';
import { Board } from '../board/Board';
import { CanvasBoard } from '../canvas/CanvasBoard';
import { pageLanguage, useLanguage } from '../island/language';
import { extraFigure } from './extra-figure';

function Question({ link }: { link: Link & { maze: Maze } }): JSX.Element {
  const { work, nameOf, directions, options, list } = useLanguage(WORK_WORDS);
  const words = work.question;
  const { maze, setup } = link;
  const { countFrom = 0 } = setup;
  const scene = { ...bareScene(maze), countFrom };
  const methods = [setup.method, setup.rival].filter(isMethod);
  const ends = {
    entrance: cellName(maze, maze.entrance, countFrom),
    exit: cellName(maze, maze.exit, countFrom),
  };
  const orderOf = (name: MethodName): string =>
    list(
      (setup.directions ?? ALL_METHODS[name].directions ?? CLOCKWISE).map((way) => directions[way]),
    );

  return (
    <div class="widget bare question-link" data-solver={setup.method}>
      {isLarge(maze) ? <CanvasBoard scene={scene} /> : <Board scene={scene} />}
      <div class="desk">
        <p class="status narration">
          {fill(methods.join() === 'all-routes' ? words.counting : words.prompt, ends)}
        </p>
        {methods.map((name) => (
          <dl>
            <dt>{words.method}</dt>
            <dd>{nameOf(name)}</dd>
            <dt>{options.order}</dt>
            <dd>{orderOf(name)}</dd>
            {name === 'backtracking' && setup.restoreMarks && <dd>{options.restore}</dd>}
          </dl>
        ))}
        <button
          type="button"
          class="primary"
          onClick={() => location.assign(writeLink({ ...link, hidden: false }))}
        >
          {words.reveal}
        </button>
      </div>
    </div>
  );
}

/**
 * Shows a link's maze and method and hides the rest of the page, where any figure or sentence could
 * give the answer away. Gives the way to undo that.
 */
export function ask(link: Link & { maze: Maze }): () => void {
  const words = pageLanguage(WORK_WORDS).work.question;
  const figure = extraFigure('question');
  figure.show(words.title, words.caption, <Question link={link} />);
  document.documentElement.classList.add('is-question');
  return () => {
    figure.remove();
    document.documentElement.classList.remove('is-question');
  };
}
