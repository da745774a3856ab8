import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A button that unfolds more controls. Pressing one of their buttons folds them again. */
export function Menu({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    opener.current?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    if (!open) return;
    const menu = opener.current?.parentElement as HTMLElement;
    menu.lastElementChild?.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(
        type,
        ({ target }) => menu.contains(target as Node) || setOpen(false),
        listening,
      );
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <button
        ref={opener}
        type="button"
        data-icon="more"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
      </button>
      <div
        class="menu-items"
        hidden={!open}
        onClick={({ target }) => (target as Element).closest('button') && close()}
      >
        {children}
      </div>
    </div>
  );
}
