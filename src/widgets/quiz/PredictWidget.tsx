import { useMemo } from 'preact/hooks';
import type { View } from '../../recording/run-scene';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { scriptFor } from '../../recording/narrate';
import { RUNNABLE } from '../../practice/challenges';
import { lookUps } from '../../practice/look-ups';
import { predictions } from '../../practice/predictions';
import type { MazeSource } from '../../state/saved-mazes';
import type { Discipline } from '../../recording/frontier';
import { record } from '../../recording/run';
import { FRONTIERS } from '../run/Frontier';
import { Stack } from '../run/Stacks';
import { QuizView } from './QuizView';
import { island, useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';

export interface PredictSettings {
  /** The method whose run is predicted. With none, the questions are about reading the grid. */
  method?: keyof typeof RUNNABLE;
  view?: View;
  frontier?: Discipline;
  stack?: boolean;
  /** Whether the method is the faulty one that lets a waiting cell join again. */
  marksLate?: boolean;
}

export const PredictWidget = island(
  (props: PredictSettings & { maze: MazeSource; task: string }) => {
    const { method, frontier, marksLate, view = 'picture' } = props;
    const language = useLanguage(PRACTICE_WORDS);
    const [store, root] = useMaze(props.maze);
    const { maze } = store;
    const quiz = useMemo(() => {
      if (!method) return lookUps(maze, language);
      const script = scriptFor(method, language);
      return predictions(record(maze, RUNNABLE[method]), {
        script,
        view,
        frontier,
        marksLate,
        language,
      });
    }, [maze]);
    // A frontier listed best first would give the answer away.
    const Panel = frontier === 'queue' ? FRONTIERS.queue : props.stack ? Stack : undefined;
    return (
      <div ref={root}>
        <QuizView quiz={quiz} store={store} task={props.task} Panel={Panel} />
      </div>
    );
  },
);
