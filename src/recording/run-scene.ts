import { bareScene, isLarge, Mark, MARKS, type Scene, type View } from '../drawing/scene';
import { NONE, type Moment } from './moment';

/** What to draw of a moment. A large maze's marks are painted straight from the moment instead. */
export function sceneOf(moment: Moment, finished: boolean, view: View): Scene {
  const { maze, outcome, route } = moment.run;
  const stranded = outcome === 'stuck' || outcome === 'gave-up';
  const scene: Scene = {
    ...bareScene(maze),
    lines:
      finished && outcome === 'found' ? { route } : finished && !stranded ? {} : moment.lines(),
    current: moment.here !== NONE && (!finished || stranded) ? moment.here : undefined,
    tried: moment.isLooking && !finished ? moment.cell : undefined,
    countFrom: moment.countFrom,
  };
  if (isLarge(maze)) return scene;

  if (scene.tried !== undefined) scene.crossed = moment.declined.map(({ cell }) => cell);
  maze.mapCells((cell) => {
    const mark = moment.marks[cell];
    if (mark !== Mark.none && maze.isOpen(cell)) scene.tiles.set(cell, MARKS[mark]);
  });
  moment.decorate(scene, view);
  return scene;
}
