import { useMemo } from 'preact/hooks';
import { ALL_METHODS, type MethodName } from '../../core/all-methods';
import type { View } from '../../drawing/scene';
import { PRACTICE_WORDS } from '../../i18n/areas/practice';
import { lookUps } from '../../practice/look-ups';
import { predictions } from '../../practice/predictions';
import { record } from '../../recording/run';
import type { MazeSource } from '../../state/saved-mazes';
import { island, useLanguage } from '../island/language';
import { useMaze } from '../island/use-maze';
import { QuizView } from './QuizView';

export interface PredictSettings {
  /** The method whose run is predicted. With none, the questions are about reading the grid. */
  method?: MethodName;
  view?: View;
  /** The list to show. A frontier listed best first would give the answer away. */
  panel?: string;
}

export const PredictWidget = island(
  (props: PredictSettings & { maze: MazeSource; task: string }) => {
    const { method, panel, view = 'picture' } = props;
    const language = useLanguage(PRACTICE_WORDS);
    const [store, root] = useMaze(props.maze);
    const { maze } = store;
    const quiz = useMemo(() => {
      if (!method) return lookUps(maze, language);
      return predictions(record(maze, ALL_METHODS[method]), {
        name: method,
        view,
        panel,
        language,
      });
    }, [maze]);
    return (
      <div ref={root}>
        <QuizView quiz={quiz} store={store} task={props.task} />
      </div>
    );
  },
);
