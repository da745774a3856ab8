import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Position } from '../../core/maze';
import { fill } from '../../core/template';
import { Drawing, type Picture } from '../../debugging/drawing';
import type { Corrections } from '../../debugging/program-maze';
import { RETURNED, VOID } from '../../debugging/events';
import { findingsIn } from '../../debugging/findings';
import { stepOut, stepOver, stepsTouching, stepThatPrinted } from '../../debugging/navigation';
import { textOf } from '../../debugging/text';
import { isKind } from '../../debugging/things';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { Announcer } from '../controls/Announcer';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import { Transport } from '../run/Transport';
import { usePlayhead } from '../run/use-playhead';
import { Corrector } from './Corrector';
import { Findings, nameOfCell } from './Findings';
import { ProgramPicture } from './ProgramPicture';
import type { Session } from './session';
import { Variables } from './Variables';

export { record } from './session';

/** Where the playhead is, and the way from a place in the output to the step that printed it. */
export interface Standing {
  step: number;
  goToPrinted(offset: number): void;
}

interface Props {
  session: Session;
  /** They belong to the program, and so outlast a run. */
  corrections: Corrections;
  onCorrect(corrections: Corrections): void;
  onStep(standing: Standing): void;
}

function useSentence(
  { recording, trouble, request, dialect }: Session,
  step: number,
  indexed: Position[] = [],
): string {
  const { debugging: words, number, list } = useLanguage(DEBUGGER_WORDS);
  const { file, line } = recording.placeOf(step);
  const call = recording.calls[step];
  const isLast = step === recording.length - 1;
  if (isLast && recording.cut)
    return fill(trouble ? words.cut : words.cutAndFinished, { steps: number(recording.length) });
  if (line === 0) {
    const wasCalled = recording.calls.some(
      ({ type }, at) => type && recording.calls[at].field(RETURNED) !== undefined,
    );
    const onlyDefines = !wasCalled && !recording.printed && /^(def|class) /m.test(request.code);
    return onlyDefines ? words.neverCalled : words.finished;
  }
  const where = fill(file ? words.lineOf : words.lineAlone, { line, file });
  const returned = call.field(RETURNED);
  if (returned !== undefined)
    return fill(
      isKind(returned, 'word') && returned.type === VOID ? words.returningNothing : words.returning,
      { name: call.type, value: textOf(returned, dialect, 30) },
    );
  const cells =
    indexed.length > 0
      ? ` ${fill(words.indexes, { cells: list([...new Set(indexed.map(nameOfCell))]) })}`
      : '';
  return (
    fill(isLast && trouble ? (trouble.line ? words.failsHere : words.stoppedHere) : words.next, {
      where,
    }) + cells
  );
}

function sourceAt({ recording, request }: Session, step: number): string | undefined {
  const { file, line } = recording.placeOf(step);
  return (file ? request.files[file] : request.code)?.split('\n')[line - 1]?.trim();
}

/** A recorded program at any of its steps. */
export function SessionView({ session, corrections, onCorrect, onStep }: Props): JSX.Element {
  const { debugging: words, number } = useLanguage(DEBUGGER_WORDS);
  const { recording, trouble, repeat } = session;
  const drawing = useMemo(
    () =>
      Object.keys(corrections).length > 0
        ? new Drawing(recording, session.drawing.source, corrections)
        : session.drawing,
    [session, corrections],
  );
  const findings = useMemo(() => findingsIn(drawing, !trouble, repeat), [drawing]);
  const [chosen, choose] = useState<Position>();
  const touching = useMemo(() => (chosen ? stepsTouching(drawing, chosen) : []), [drawing, chosen]);

  const playhead = usePlayhead(recording, 0, recording.length - 1);
  const { step, seek, last } = playhead;
  useLayoutEffect(
    () => onStep({ step, goToPrinted: (offset) => seek(stepThatPrinted(recording, offset)) }),
    [step, session],
  );
  const picture = useMemo(() => drawing.pictureAt(step), [drawing, step]);
  // Before the maze is made, the last picture stays, hidden: to make its cells again is slow.
  const kept = useMemo<{ current?: Picture }>(() => ({}), [drawing]);
  kept.current = picture ?? kept.current;
  recording.seek(step);
  const sentence = useSentence(session, step, picture?.indexed);
  const before = touching.findLast((other) => other < step);
  const after = touching.find((other) => other > step);
  const printed = recording.printedBefore[step + 1] ?? Infinity;

  function goToCell(cell: Position): void {
    const steps = stepsTouching(drawing, cell);
    choose(cell);
    const next = steps.find((other) => other > step) ?? steps[0];
    if (next !== undefined) seek(next);
  }
  const jump = (label: string, enabled: boolean, to: () => number): JSX.Element => (
    <button type="button" aria-disabled={!enabled} onClick={() => enabled && seek(to())}>
      {label}
    </button>
  );

  return (
    <div class="session">
      <Findings {...{ recording, findings }} onGo={(to, cell) => (choose(cell), seek(to))} />
      <div class="seen">
        <div class={picture ? 'picture-place' : 'picture-place empty'}>
          {kept.current && (
            <ProgramPicture {...{ drawing, chosen }} picture={kept.current} onChoose={goToCell} />
          )}
          {!picture && <p class="no-picture">{drawing.maze ? words.notYet : words.noMaze}</p>}
        </div>
        <Announcer class="status" muted={playhead.playing}>
          {sentence}
        </Announcer>
        <p class="line-here">{sourceAt(session, step)}</p>
        <Transport playhead={playhead} />
        <div class="choice jumps">
          {jump(words.stepOver, step < last, () => stepOver(recording, step))}
          {jump(words.stepOut, step < last && recording.calls[step].depth > 0, () =>
            stepOut(recording, step),
          )}
          {recording.printed &&
            jump(words.nextPrint, printed < recording.printed.length, () =>
              stepThatPrinted(recording, printed),
            )}
          {trouble?.line && !recording.cut && jump(words.toError, step < last, () => last)}
        </div>
        {chosen && (
          <p class="touching" role="status">
            {fill(touching.length > 0 ? words.touching : words.untouched, {
              cell: nameOfCell(chosen),
              count: number(touching.length),
            })}
            <IconButton
              icon="back"
              label={words.earlierTouch}
              enabled={before !== undefined}
              onPress={() => seek(before as number)}
            />
            <IconButton
              icon="forward"
              label={words.laterTouch}
              enabled={after !== undefined}
              onPress={() => seek(after as number)}
            />
            <IconButton
              icon="close"
              label={words.forget}
              enabled
              onPress={() => choose(undefined)}
            />
          </p>
        )}
      </div>
      <Variables {...{ recording, step }} dialect={session.dialect} />
      <Corrector {...{ drawing, corrections, onCorrect }} />
    </div>
  );
}
