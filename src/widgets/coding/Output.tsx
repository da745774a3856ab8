import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { withoutColours } from '../../core/terminal';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { useLanguage } from '../island/language';
import { adviceOn, failureKey } from './advice';
import type { Trouble } from './outcomes';

const LONGEST_SHOWN = 60_000;
/** Only the latest lines can be pressed, since each needs an element. */
const MOST_PRESSABLE = 300;

export interface Progress {
  /** The share of the language that has been fetched. */
  loading?: number;
  compiling?: boolean;
  /** The share of a test that is done. */
  testing?: number;
  steps?: number;
  cut?: boolean;
}

export function Running({
  loading,
  compiling,
  testing,
  steps,
  cut,
  language,
}: Progress & { language: string }): JSX.Element {
  const { coding, number } = useLanguage(CODING_WORDS);
  let text = steps
    ? fill(cut ? coding.runningOn : coding.recording, { steps: number(steps) })
    : coding.running;
  if (testing !== undefined) text = coding.testing;
  if (compiling) text = coding.compiling;
  if (loading !== undefined) text = language === 'python' ? coding.loading : coding.loadingCompiler;
  return (
    <p class="working">
      <progress
        aria-label={coding.running}
        {...((loading ?? testing) === undefined ? {} : { value: loading ?? testing })}
      />
      {text}
    </p>
  );
}

export function TroubleView({
  trouble,
  code = '',
}: {
  trouble: Trouble;
  code?: string;
}): JSX.Element {
  const { coding } = useLanguage(CODING_WORDS);
  const advice = adviceOn(trouble, code);
  return (
    <p class="problem">
      {trouble.line &&
        fill(trouble.file ? coding.atLineOf : coding.atLine, {
          line: trouble.line,
          file: trouble.file,
        })}
      {trouble.detail === 'export'
        ? coding.listing.noExport
        : fill(coding.failures[failureKey(trouble)], {
            detail: trouble.detail,
            index: trouble.index,
            length: trouble.length,
          })}
      {advice && <span class="advice">{coding.advice[advice]}</span>}
    </p>
  );
}

interface Props {
  printed: string;
  onPrinted?(offset: number): void;
  trouble?: Trouble;
  code?: string;
}

/** What a run printed, and why it failed. */
export function Output({ printed, onPrinted, trouble, code = '' }: Props): JSX.Element {
  const { coding } = useLanguage(CODING_WORDS);
  const shown = printed.slice(-LONGEST_SHOWN);
  const lines = onPrinted ? (shown.match(/[^\n]*\n|[^\n]+/g) ?? []).slice(-MOST_PRESSABLE) : [];
  const plain = shown.slice(0, shown.length - lines.join('').length);
  let offset = printed.length - shown.length + plain.length;

  return (
    <div role="log" aria-label={coding.output} tabIndex={printed ? 0 : undefined}>
      {printed && (
        <pre title={onPrinted && coding.pressALine}>
          <span>
            {shown !== printed && `${coding.outputCut}\n`}
            {withoutColours(plain)}
            {lines.map((line) => {
              // Its last character, so that a line that was printed in pieces is seen whole.
              const last = (offset += line.length) - 1;
              return (
                <span
                  class="printed-line"
                  onClick={() => getSelection()?.isCollapsed !== false && onPrinted?.(last)}
                >
                  {withoutColours(line)}
                </span>
              );
            })}
          </span>
        </pre>
      )}
      {trouble && <TroubleView {...{ trouble, code }} />}
    </div>
  );
}
