import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  class: string;
  muted?: boolean;
  children: ComponentChildren;
}

/**
 * Text that a screen reader hears when it changes. One edit changes every figure on the page, so it
 * speaks only while the reader is working in its own figure.
 */
export function Announcer({ class: className, muted, children }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [attended, setAttended] = useState(false);
  useLayoutEffect(() => {
    const figure = element.current?.closest('figure');
    const attend = (event: Event): void => setAttended(!!figure?.contains(event.target as Node));
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown']) addEventListener(type, attend, listening);
    return () => listening.abort();
  }, []);
  return (
    <div
      ref={element}
      class={className}
      role="status"
      aria-live={attended && !muted ? 'polite' : 'off'}
    >
      {children}
    </div>
  );
}
