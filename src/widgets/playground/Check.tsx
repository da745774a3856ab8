import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { judgeAnswer } from '../../core/answers/judge';
import { verdictOf, WANTS } from '../../core/answers/judgement';
import { sentencesOf } from '../../core/answers/sentences';
import type { Maze } from '../../core/maze';
import { isLarge } from '../../drawing/scene';
import { ANSWER_WORDS } from '../../i18n/areas/answers';
import { answerScene } from '../board/answer-scene';
import { Board } from '../board/Board';
import { CanvasBoard } from '../canvas/CanvasBoard';
import { useSavedText } from '../coding/use-saved-text';
import { Choice } from '../controls/Choice';
import { TextField } from '../coding/TextField';
import { useLanguage } from '../island/language';

/** What the reader's own program printed, judged and drawn on the maze. */
export function Check({ maze }: { maze: Maze }): JSX.Element {
  const { answers: words, directions, joins } = useLanguage(ANSWER_WORDS);
  const printed = useSavedText('answer', '');
  const chosen = useSavedText('answer/wants', 'route');
  const wants = WANTS.find((each) => each === chosen.text) ?? 'route';
  const judgement = useMemo(
    () => (printed.text.trim() ? judgeAnswer(maze, printed.text, wants) : undefined),
    [maze, printed.text, wants],
  );
  const scene = useMemo(() => answerScene(maze, judgement), [maze, judgement]);
  const verdict = judgement && verdictOf(judgement);
  const sentences = judgement
    ? sentencesOf(judgement, words, (order) => order.map((name) => directions[name]).join(joins[0]))
    : [words.idle];

  return (
    <div class="widget check" data-verdict={verdict}>
      {isLarge(maze) ? <CanvasBoard scene={scene} /> : <Board scene={scene} />}
      <div class="check-side">
        <TextField label={words.box} placeholder={words.placeholder} box={printed} Tag="textarea" />
        <div>
          <span aria-hidden="true">{words.meant}</span>
          <Choice
            label={words.meant}
            keys={WANTS}
            names={words.wants}
            chosen={wants}
            onChoose={chosen.change}
          />
        </div>
        <div
          role="status"
          class={`verdict ${verdict === 'right' ? 'good' : verdict === 'wrong' ? 'bad' : ''}`}
        >
          {sentences.map((sentence, nth) => (
            <p>
              {verdict && nth === 0 && <b>{words.verdicts[verdict]} </b>}
              {sentence}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
