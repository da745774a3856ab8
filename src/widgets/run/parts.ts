import type { JSX } from 'preact';
import type { MethodName } from '../../core/all-methods';
import type { Options } from '../../core/method';
import type { Shot, Summary } from '../../recording/player';
import type { RunOptions } from '../../recording/run';
import type { MazeStore } from '../../state/maze-store';
import type { Feed } from './use-feed';
import type { Playhead } from './use-playhead';

/** What a figure's extra parts are given. */
export interface PartProps {
  store: MazeStore;
  name: MethodName;
  options: RunOptions;
  setOptions(change: Options): void;
  /** Both are missing while a worker is recording the run. */
  summary?: Summary;
  shot?: Shot;
  find: Feed['find'];
  playhead: Playhead;
}

export type Part = (props: PartProps) => JSX.Element | null;
