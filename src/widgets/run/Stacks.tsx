import type { JSX } from 'preact';
import { padded } from '../../core/padded';
import { fill } from '../../core/template';
import { cellName } from '../../i18n/cell-names';
import { shiftOf } from '../../recording/narrate';
import { directionsAfter } from '../../recording/obstacles';
import { useLanguage } from '../island/language';
import type { PartProps } from './RunView';
import { Pile } from './Pile';

/** The explicit stack, top first, each cell with the directions that it has not tried. */
export function Stack({ frame: { run, moment } }: Pick<PartProps, 'frame'>): JSX.Element {
  const { panels, initials } = useLanguage();
  const size = moment.trail.length;
  const entry = (place: number): JSX.Element => {
    const index = size - 1 - place;
    const cell = moment.trail[index];
    const untried = directionsAfter(run, cell, moment.wentOnTo[index]);
    return (
      <>
        {cellName(run.maze, cell, run.countFrom)}{' '}
        <span class="detail">{untried.map(({ name }) => initials[name]).join(' ') || '–'}</span>
      </>
    );
  };
  return <Pile kind="stack" title={panels.stack} note={panels.untried} size={size} entry={entry} />;
}

/** The calls that have begun and not yet returned, newest first. */
export function CallStack({ frame, script }: PartProps): JSX.Element {
  const { panels } = useLanguage();
  const { maze } = frame.run;
  const { trail } = frame.moment;
  const entry = (place: number): string => {
    const depth = trail.length - 1 - place;
    const position = shiftOf(frame) ? padded(maze, trail[depth]) : maze.positionOf(trail[depth]);
    return fill(script.frame, { ...position, count: depth });
  };
  return <Pile kind="stack calls" title={panels.calls} size={trail.length} entry={entry} />;
}
