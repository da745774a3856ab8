import type { JSX } from 'preact';
import type { Position } from '../../core/maze';
import { fill } from '../../core/template';
import type { Finding } from '../../debugging/findings';
import type { ProgramRecording } from '../../debugging/recording';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { pageLocale, pathTo } from '../../i18n/paths';
import { useLanguage } from '../island/language';

/** The part of the common mistakes that is about each finding. */
const SYMPTOMS: Record<Finding['kind'], string> = {
  wrapped: 'no-lower-bound',
  wall: 'my-route-goes-through-a-wall',
  jump: 'my-route-has-dead-ends-in-it',
  loop: 'it-never-stops',
  recursion: 'it-never-stops',
};

export const nameOfCell = (cell?: Position): string => `(${cell?.row},${cell?.col})`;

interface Props {
  recording: ProgramRecording;
  findings: Finding[];
  onGo(step: number, cell?: Position): void;
}

export function Findings({ recording, findings, onGo }: Props): JSX.Element {
  const { debugging, number } = useLanguage(DEBUGGER_WORDS);
  const words = debugging.findings;
  return (
    <>
      {findings.map(({ kind, step, name, cell, previous, earlier = 0 }) => (
        <p class="verdict bad" data-finding={kind}>
          {fill(words[kind], {
            name,
            ...cell,
            cell: nameOfCell(cell),
            previous: nameOfCell(previous),
            line: recording.lines[step],
            call: recording.calls[step].type,
            step: number(step),
            earlier: number(earlier),
          })}{' '}
          <button type="button" onClick={() => onGo(step, kind === 'wrapped' ? undefined : cell)}>
            {words.show}
          </button>{' '}
          <a href={`${pathTo(pageLocale(), 'common-mistakes')}#${SYMPTOMS[kind]}`}>{words.read}</a>
        </p>
      ))}
    </>
  );
}
