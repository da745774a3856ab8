import type { JSX } from 'preact';
import { estimator } from '../../core/estimate';
import { cellName } from '../../i18n/cell-names';
import { waiting, type Discipline } from '../../recording/frontier';
import type { Frame } from '../../recording/replay';
import { useLanguage } from '../island/language';
import { Pile } from './Pile';

function Frontier({ frame, discipline }: { frame: Frame; discipline: Discipline }): JSX.Element {
  const [title, note] = useLanguage().panels[discipline];
  const { maze } = frame.run;
  const cells = waiting(frame, discipline);
  const entry = (place: number): JSX.Element => {
    const cost = Math.max(frame.moment.counts.get(cells[place]), 0);
    const estimate = estimator(maze, frame.run.directions)(cells[place]);
    return (
      <>
        {cellName(maze, cells[place], frame.run.countFrom)}{' '}
        <span class="detail">
          {discipline === 'ranking' ? `${cost}+${estimate}=${cost + estimate}` : cost}
        </span>
      </>
    );
  };
  return (
    <Pile
      kind={`waiting ${discipline}`}
      title={title}
      note={note}
      size={cells.length}
      entry={entry}
    />
  );
}

function frontierAs(discipline: Discipline): (props: { frame: Frame }) => JSX.Element {
  return ({ frame }) => <Frontier frame={frame} discipline={discipline} />;
}

export const FRONTIERS = {
  queue: frontierAs('queue'),
  pile: frontierAs('pile'),
  ranking: frontierAs('ranking'),
};
