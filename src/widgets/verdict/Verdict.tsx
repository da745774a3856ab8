import type { ComponentChildren, JSX } from 'preact';
import { Announcer } from '../controls/Announcer';
import { useLanguage } from '../island/language';

/** A judgement on the whole run, wherever the playhead is. */
export function Verdict(props: {
  tone: 'good' | 'bad' | 'open';
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Announcer class={`verdict ${props.tone}`}>
      <b>
        {props.label}
        {useLanguage().stop}
      </b>{' '}
      {props.children}
    </Announcer>
  );
}
