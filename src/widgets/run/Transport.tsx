import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { IconButton } from '../controls/IconButton';
import { useLanguage } from '../island/language';
import type { Playhead } from './use-playhead';

interface Props {
  playhead: Playhead;
  /** Where the turning points are, if the figure has any. */
  turns?: Record<'turnBefore' | 'turnAfter', (step: number) => number | Promise<number>>;
}

export function Transport({ playhead, turns }: Props): JSX.Element {
  const { transport, number } = useLanguage();
  const { first, last, step, playing, seek } = playhead;
  const position = { step: number(step - first), last: number(last - first) };
  // A figure opens on its finished run, so going forward from there begins again.
  const onwardFrom = step === last ? first : step;
  const jump = (
    icon: string,
    label: string,
    stop: number,
    to: () => number | Promise<number>,
  ): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      enabled={step !== stop}
      onPress={async () => seek(await to())}
    />
  );

  return (
    <div class="transport">
      <div class="buttons">
        {jump('start', transport.start, first, () => first)}
        {turns && jump('far-back', transport.previousTurn, first, () => turns.turnBefore(step))}
        {jump('back', transport.back, first, () => step - 1)}
        <button
          type="button"
          class="play"
          data-icon={playing ? 'pause' : 'play'}
          onClick={playhead.togglePlay}
        >
          {playing ? transport.pause : transport.play}
        </button>
        {jump('forward', transport.forward, -1, () => onwardFrom + 1)}
        {turns && jump('far-forward', transport.nextTurn, -1, () => turns.turnAfter(onwardFrom))}
      </div>
      <div class="timeline">
        <input
          type="range"
          aria-label={transport.step}
          aria-valuetext={fill(transport.position, position)}
          min={0}
          max={last - first}
          value={step - first}
          onInput={(event) => seek(first + event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true" style={{ width: `${2 * position.last.length + 1}ch` }}>
          {position.step}/{position.last}
        </span>
        <select
          aria-label={transport.speed}
          title={transport.speed}
          value={playhead.speed}
          onChange={(event) => playhead.setSpeed(Number(event.currentTarget.value))}
        >
          {playhead.speeds.map((speed) => (
            <option value={speed}>{fill(transport.perSecond, { steps: number(speed) })}</option>
          ))}
        </select>
      </div>
    </div>
  );
}
