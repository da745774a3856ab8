import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fill } from '../../core/template';
import { bareScene } from '../../drawing/scene';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { SHORTEST_ROUND, type Quiz } from '../../practice/quiz';
import type { MazeStore } from '../../state/maze-store';
import { markDone } from '../../state/progress';
import { Board } from '../board/Board';
import { Tools } from '../board/Tools';
import { Announcer } from '../controls/Announcer';
import { useLanguage } from '../island/language';
import { Pile } from '../run/Pile';

interface Props {
  quiz: Quiz;
  store: MazeStore;
  task: string;
}

interface Round {
  quiz: Quiz;
  index: number;
  /** Answers that the reader found without being shown. */
  right: number;
  feedback?: { tone: 'right' | 'tie' | 'wrong' | 'shown'; text: string };
  /** The cell of the last wrong pick. */
  missed?: number;
}

/** Asks a quiz's questions in turn. A new quiz, after any edit, starts from its first question. */
export function QuizView({ quiz, store, task }: Props): JSX.Element {
  const words = useLanguage(PRACTICE_WORDS).practice.quiz;
  const fresh: Round = { quiz, index: 0, right: 0 };
  const [held, setRound] = useState(fresh);
  const [editing, setEditing] = useState(false);
  const round = held.quiz === quiz ? held : fresh;
  const { index, right, feedback, missed } = round;

  const over = index >= quiz.length;
  const question = useMemo(
    () => (quiz.length > 0 ? quiz.at(Math.min(index, quiz.length - 1)) : undefined),
    [quiz, index],
  );
  const asking = over || editing ? undefined : question;
  const goal = quiz.toPass;
  const short = goal < SHORTEST_ROUND || goal > quiz.length;
  const passed = !short && right >= goal;
  useLayoutEffect(() => {
    if (passed) markDone(task);
  }, [passed]);

  // The keyboard goes to wherever the next answer is given.
  const root = useRef<HTMLDivElement>(null);
  const typing = asking?.kind === 'count';
  const wasTyping = useRef(typing);
  useLayoutEffect(() => {
    const target = typing ? 'form input' : '[role=gridcell][tabindex="0"]';
    if (typing !== wasTyping.current && index > 0 && !editing) {
      root.current?.querySelector<HTMLElement>(target)?.focus({ preventScroll: !typing });
    }
    wasTyping.current = typing;
  }, [typing]);

  function advance(tone: 'right' | 'tie' | 'shown'): void {
    if (!asking) return;
    const score = right + (tone === 'shown' ? 0 : 1);
    setRound({ quiz, index: index + 1, right: score, feedback: { tone, text: asking.reason } });
  }

  function guess(value: number): void {
    if (!asking) return;
    if (value === asking.answer) return advance('right');
    if (asking.asGood?.includes(value)) return advance('tie');
    const text = asking.explain(value);
    setRound({ ...round, feedback: { tone: 'wrong', text }, missed: typing ? undefined : value });
  }

  const shown = over && quiz.ending ? quiz.ending() : question;
  let scene = editing || !shown ? bareScene(store.maze) : shown.scene;
  if (question && over && !editing && !quiz.ending) scene = { ...scene, current: question.answer };
  if (asking && missed !== undefined)
    scene = { ...scene, tiles: new Map(scene.tiles).set(missed, 'twin') };
  const closing = passed || short ? words.over : words.unfinished;

  return (
    <div ref={root} class="widget quiz" data-passed={passed}>
      <div class="stage">
        <Board
          scene={scene}
          store={editing ? store : undefined}
          onChoose={editing || typing ? undefined : guess}
        />
        {(editing || !store.maze.equals(store.example)) && (
          <Tools store={store} resizable={editing} />
        )}
      </div>
      <div class="desk">
        <Announcer class="dialogue">
          <p class={`feedback ${feedback?.tone ?? ''}`}>
            {feedback && !editing && (
              <>
                <b>{words[feedback.tone]}</b> {feedback.text}
              </>
            )}
          </p>
          <p class="status narration">
            {editing ? words.editing : (asking?.prompt ?? (question ? closing : words.none))}
          </p>
        </Announcer>
        {typing && (
          <form
            class="choice"
            onSubmit={(event) => {
              event.preventDefault();
              guess(Number(new FormData(event.currentTarget).get('count')));
            }}
          >
            <input
              type="number"
              name="count"
              inputMode="numeric"
              min={0}
              required
              aria-label={words.count}
            />
            <button class="primary">{words.check}</button>
          </form>
        )}
        {short && question && <p>{words.short}</p>}
        {!short && (
          <p class="tally">
            <progress aria-hidden="true" max={goal} value={right} />
            {passed ? (
              <b class="outcome found">{words.passed}</b>
            ) : (
              fill(words.score, { right, goal })
            )}
          </p>
        )}
        <div class="choice">
          <button
            type="button"
            aria-disabled={!asking}
            onClick={({ detail }) => detail < 2 && advance('shown')}
          >
            {words.show}
          </button>
          <button type="button" onClick={() => setRound(fresh)}>
            {words.again}
          </button>
          <button type="button" aria-pressed={editing} onClick={() => setEditing(!editing)}>
            {words.edit}
          </button>
        </div>
        <div class="panels">{shown?.panel && <Pile panel={shown.panel} />}</div>
      </div>
    </div>
  );
}
