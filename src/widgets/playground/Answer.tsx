import { createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { ROUTE_FORMATS, writeRoute, type RouteFormat } from '../../core/formats/write-route';
import type { Maze } from '../../core/maze';
import { directionsFor, type Ending } from '../../core/method';
import { SOLVERS, type SolverName } from '../../core/solvers';
import { fill } from '../../core/template';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { Setup } from '../../state/links';
import { useLanguage } from '../island/language';
import { TakeAway } from '../sharing/TakeAway';

/** Laying out more text than this would hold up a drag. */
const MOST_CELLS_SHOWN = 400;

interface Settings {
  name: SolverName;
  setup: Setup;
  onChange(change: Setup): void;
}

export const AnswerSettings = createContext<Settings | undefined>(undefined);

/** The route, written as the reader's answer key writes it. */
export function Answer({
  maze,
  ending,
  paged,
}: {
  maze: Maze;
  ending?: Ending;
  paged?: boolean;
}): JSX.Element {
  const { playground, count } = useLanguage(PLAYGROUND_WORDS);
  const { answer } = playground;
  const { name, setup, onChange } = useContext(AnswerSettings) as Settings;
  const { format = 'coordinates', countFrom = 0 } = setup;
  const route = ending?.route ?? [];
  const conventions = { format, countFrom, directions: directionsFor(SOLVERS[name], setup) };
  const text = useMemo(
    () => writeRoute(maze, route.slice(0, MOST_CELLS_SHOWN), conventions),
    [ending, setup],
  );
  const whole = route.length <= MOST_CELLS_SHOWN;
  let title = name === 'all-routes' && !paged ? answer.first : answer.route;
  if (ending?.outcome === 'stuck') title = answer.walk;
  const none = ending?.limit ? answer.unfinished : answer.none;

  return (
    <div class="panel answer">
      <p class="panel-title">
        {title}{' '}
        <small>
          {route.length > 0 &&
            fill(answer.length, {
              moves: count(route.length - 1, 'move'),
              cells: count(route.length, 'cell'),
            })}
        </small>
      </p>
      <pre tabIndex={0} role="group" aria-label={title}>
        {ending && route.length === 0 ? none : whole ? text : `${text} ${answer.cut}`}
      </pre>
      <div class="choice">
        <select
          aria-label={answer.format}
          value={format}
          onChange={(event) => onChange({ format: event.currentTarget.value as RouteFormat })}
        >
          {ROUTE_FORMATS.map((format) => (
            <option value={format}>{answer.formats[format]}</option>
          ))}
        </select>
        {route.length > 0 && (
          <TakeAway
            key={text}
            file="route.txt"
            text={whole ? text : (work) => work.writeRoute(maze, route, conventions)}
          />
        )}
      </div>
    </div>
  );
}
