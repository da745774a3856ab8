import type { JSX } from 'preact';
import type { Drawing } from '../../debugging/drawing';
import type { Corrections } from '../../debugging/program-maze';
import { titleOf } from '../../debugging/maze-finder';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { useLanguage } from '../island/language';

const MOST_CHOICES = 6;

interface Props {
  drawing: Drawing;
  corrections: Corrections;
  onCorrect(corrections: Corrections): void;
}

/** Says how the program was read. Each other reading is one click away. */
export function Corrector({ drawing, corrections, onCorrect }: Props): JSX.Element | null {
  const words = useLanguage(DEBUGGER_WORDS).debugging.reading;
  const { maze, candidates, walls, xFirst } = drawing;
  if (candidates.length === 0) return null;
  const group = (
    label: string,
    choices: [text: string, isChosen: boolean, change: Corrections][],
  ): JSX.Element => (
    <div class="choice" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {choices.map(([text, isChosen, change]) => (
        <button type="button" aria-pressed={isChosen} onClick={() => onCorrect(change)}>
          {text}
        </button>
      ))}
    </div>
  );
  // Several names for one list are one choice.
  const mazes = candidates.filter(
    (one, place) =>
      one === maze ||
      (!(one.thing === maze?.thing && one.field === maze.field) &&
        candidates.findIndex(({ thing, field }) => thing === one.thing && field === one.field) ===
          place),
  );
  const symbols = [...new Set([...walls.symbols, ...walls.choices])].slice(0, MOST_CHOICES).sort();

  return (
    <div class="corrector">
      {group(
        words.maze,
        mazes
          .slice(0, MOST_CHOICES)
          .map((one) => [
            titleOf(one),
            one === maze,
            { maze: titleOf(one), xFirst: corrections.xFirst },
          ]),
      )}
      {maze && (
        <>
          {group(
            words.wall,
            [...symbols, ''].map((wall) => [
              wall === ' ' ? words.space : wall || words.noWalls,
              wall ? walls.symbols.includes(wall) : walls.symbols.length === 0,
              { ...corrections, wall },
            ]),
          )}
          {group(words.order, [
            [words.rowFirst, !xFirst, { ...corrections, xFirst: false }],
            [words.xFirst, xFirst, { ...corrections, xFirst: true }],
          ])}
        </>
      )}
    </div>
  );
}
