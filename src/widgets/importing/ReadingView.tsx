import type { JSX } from 'preact';
import { corrected } from '../../core/reading/correction';
import type { Legend, Meaning } from '../../core/reading/conventions';
import { fill } from '../../core/template';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { PROBLEM_WORDS } from '../../i18n/areas/problems';
import type { Read } from '../../background/reader';
import { Choice } from '../controls/Choice';
import { useLanguage } from '../island/language';
import { Preview } from './Preview';

const MEANINGS: Meaning[] = ['wall', 'open', 'entrance', 'exit'];

interface Props {
  read: Read;
  source: string;
  onCorrect(legend: Legend): void;
}

/** A preview beside the legend that it was read by, and the guesses that went into it. */
export function ReadingView({ read, source, onCorrect }: Props): JSX.Element {
  const { playground, concepts, doubts, number, stop } = useLanguage(
    PLAYGROUND_WORDS,
    PROBLEM_WORDS,
  );
  const { importer } = playground;
  const { maze, legend, symbols, counts } = read;
  const nameOf = (symbol: string): string =>
    new Map(Object.entries(importer.symbols)).get(symbol) ?? symbol;
  const commonestFirst = [...symbols.keys()].sort((a, b) => counts[b] - counts[a]);

  return (
    <div class="reading-view">
      <Preview maze={maze} />
      <div>
        <div role="status">
          <p>
            <b>{source + stop}</b> {fill(importer.read, { rows: maze.rows, cols: maze.cols })}
          </p>
          {read.doubts.length > 0 && (
            <ul class="doubts">
              {read.doubts.map(({ about, values = {} }) => (
                <li>
                  {fill(doubts[about], {
                    ...values,
                    symbol: nameOf(String(values.symbol)),
                    end: concepts[values.end as Meaning],
                  })}
                </li>
              ))}
            </ul>
          )}
        </div>
        <ul class="symbols" aria-label={importer.legend}>
          {commonestFirst.map((index) => (
            <li key={symbols[index]}>
              <span>
                <code>{nameOf(symbols[index])}</code> <small>×{number(counts[index])}</small>
              </span>
              <Choice
                label={fill(importer.meaningOf, { symbol: nameOf(symbols[index]) })}
                keys={MEANINGS}
                names={concepts}
                chosen={legend[index]}
                onChoose={(meaning) =>
                  meaning !== legend[index] && onCorrect(corrected(legend, index, meaning))
                }
              />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
