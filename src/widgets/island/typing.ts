/** Whether a key or a paste is meant for a box or an editor. */
export function isInTextBox(event: Event): boolean {
  // By its path, since an editor may have replaced the target by now.
  return event
    .composedPath()
    .some((node) => node instanceof Element && node.matches('input, textarea, [contenteditable]'));
}
