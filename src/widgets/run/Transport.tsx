import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { IconButton } from '../controls/IconButton';
import { useShown } from '../island/figure';
import { useLanguage } from '../island/language';
import type { Feed } from './use-feed';
import type { Playhead } from './use-playhead';

interface Props {
  playhead: Playhead;
  /** Finds the turning points, if the figure has any. */
  find?: Feed['find'];
}

export function Transport({ playhead, find }: Props): JSX.Element {
  const { transport, number } = useLanguage();
  const { first, last, step, playing, seek } = playhead;
  const position = { step: number(step - first), last: number(last - first) };
  // Going forward from the end begins again.
  const onwardFrom = step === last ? first : step;
  const stepping = {
    start: () => seek(first),
    back: () => seek(step - 1),
    forward: () => seek(onwardFrom + 1),
  };
  useShown({ stepping });
  const jump = (icon: string, label: string, stop: number, onPress: () => void): JSX.Element => (
    <IconButton {...{ icon, label, onPress }} enabled={step !== stop} />
  );

  return (
    <div class="transport">
      <div class="buttons">
        {jump('start', transport.start, first, stepping.start)}
        {find &&
          jump('far-back', transport.previousTurn, first, () => find('turnBefore', [step], seek))}
        {jump('back', transport.back, first, stepping.back)}
        <button
          type="button"
          class="play"
          data-icon={playing ? 'pause' : 'play'}
          onClick={playhead.togglePlay}
        >
          {playing ? transport.pause : transport.play}
        </button>
        {jump('forward', transport.forward, -1, stepping.forward)}
        {find &&
          jump('far-forward', transport.nextTurn, -1, () => find('turnAfter', [onwardFrom], seek))}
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
      </div>
    </div>
  );
}

export function Speed({ playhead }: Props): JSX.Element {
  const { transport, number } = useLanguage();
  return (
    <label class="setting">
      <span>{transport.speed}</span>
      <select
        value={playhead.speed}
        onChange={(event) => playhead.setSpeed(Number(event.currentTarget.value))}
      >
        {playhead.speeds.map((speed) => (
          <option value={speed}>{fill(transport.perSecond, { steps: number(speed) })}</option>
        ))}
      </select>
    </label>
  );
}
