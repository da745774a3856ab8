import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

export interface Playhead {
  first: number;
  last: number;
  step: number;
  /** The step that was asked for, or Infinity for the end, for a run whose length is not known yet. */
  wanted: number;
  playing: boolean;
  /** Steps a second. */
  speed: number;
  speeds: number[];
  seek(step: number, playing?: boolean): void;
  togglePlay(): void;
  setSpeed(speed: number): void;
}

const SPEEDS = [1, 3, 10, 30, 100, 1000, 1e4, 1e5, 1e6];
/** Until the reader chooses a speed, a run plays in less than this many seconds. */
const LONGEST_PLAY = 20;

/**
 * A position in a run. A new run is not playing, and is shown finished unless it is `atStart`.
 */
export function usePlayhead(
  run: object,
  first: number,
  last: number,
  atStart: boolean = false,
): Playhead {
  const [held, hold] = useState<{ run: object; step: number; playing: boolean }>();
  const steps = last - first;
  const suited =
    steps < 8 ? 1 : (SPEEDS.slice(1).find((speed) => steps / speed < LONGEST_PLAY) ?? 1e6);
  const [speed = suited, setSpeed] = useState<number>();
  const opening = useMemo(() => ({ step: atStart ? 0 : Infinity, playing: false }), [run]);
  const { step: wanted, playing } = held?.run === run ? held : opening;
  const step = Math.max(first, Math.min(wanted, last));
  const seek = (step: number, playing: boolean = false): void =>
    hold({ run, step: Math.max(step, first), playing });

  useLayoutEffect(() => {
    if (!playing) return;
    let position = step;
    let before = performance.now();
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      // A hidden tab gets no frames; it carries on from where it was rather than leaping.
      const next = Math.min(position + (Math.min(now - before, 100) * speed) / 1000, last);
      if (Math.floor(next) > position) hold({ run, step: Math.floor(next), playing: next < last });
      position = next;
      before = now;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [run, playing, speed]);

  return {
    first,
    last,
    step,
    wanted,
    playing,
    speed,
    speeds: SPEEDS.filter((other) => other <= Math.max(steps, speed, 100)),
    setSpeed,
    seek,
    togglePlay: () => hold({ run, step: step === last ? first : step, playing: !playing }),
  };
}
