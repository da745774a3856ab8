import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Maze } from '../../core/maze';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { LONGEST_LINK, writeLinkWithin, type Link } from '../../state/links';
import { useLanguage } from '../island/language';
import { pageAddress } from './addresses';
import { TakeAway } from './TakeAway';

export function ShareLink({
  link,
  hasCode,
}: {
  link: Link & { maze: Maze };
  hasCode: boolean;
}): JSX.Element {
  const { playground, nameOf } = useLanguage(PLAYGROUND_WORDS);
  const words = playground.link;
  const { maze, setup } = link;
  const [hidden, setHidden] = useState(false);
  const fragment = writeLinkWithin(LONGEST_LINK - pageAddress().length, {
    ...link,
    hidden,
    // The answer is the finished run, wherever the playhead is now.
    setup: hidden ? { ...setup, step: undefined, looks: undefined } : setup,
  });
  const address = pageAddress() + fragment;
  if (!fragment) {
    return (
      <>
        <p>{words.tooLarge}</p>
        <TakeAway file="maze.txt" text={(work) => work.writeMaze(maze, 'art')} />
      </>
    );
  }
  return (
    <>
      <p>
        {words.holds} {hasCode && words.noCode}
      </p>
      {nameOf(setup.method) && (
        <label class="switch hide-answer">
          <input type="checkbox" checked={hidden} onChange={() => setHidden(!hidden)} />
          {words.hide} <small>{words.hideHelp}</small>
        </label>
      )}
      <input
        class="address"
        readOnly
        aria-label={words.box}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      <TakeAway key={address} text={address} />
    </>
  );
}
