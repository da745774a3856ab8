/** Opens the folded parts of the page that hold an element. */
export function unfold(element?: Element | null): void {
  const fold = element?.closest('details');
  if (!fold) return;
  fold.open = true;
  unfold(fold.parentElement);
}

/** Unfolds what an address points at, and for printing all but the answers. */
export function unfoldOnDemand(): void {
  function reveal(): void {
    const target = document.querySelector(':target');
    if (!target?.closest('details')) return;
    unfold(target);
    (target.closest('.symptom') ?? target).scrollIntoView();
    if (target.matches('figure')) target.scrollIntoView();
  }
  reveal();
  addEventListener('hashchange', reveal);

  addEventListener('beforeprint', () => {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>(
      ':is(.start, .symptom):not([open])',
    )) {
      fold.open = true;
      addEventListener('afterprint', () => (fold.open = false), { once: true });
    }
  });
}
