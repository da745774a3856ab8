import { pageLanguage } from '../island/language';

interface Notice {
  text: string;
  role?: 'status' | 'alert';
  /** A button for each label. */
  actions?: Record<string, () => void>;
  /** Whether it has no button to close it. */
  stays?: boolean;
}

export function dismiss(kind: string): void {
  document.querySelector(`.notices > .${kind}`)?.remove();
}

/** Shows a notice at the foot of the window, in place of any other of its kind. */
export function notify(kind: string, { text, role = 'status', actions = {}, stays }: Notice): void {
  const button = (properties: object): HTMLElement =>
    Object.assign(document.createElement('button'), properties);
  const buttons = Object.entries(actions).map(([textContent, onclick]) =>
    button({ textContent, onclick }),
  );
  const close = button({ className: 'icon-button', onclick: () => dismiss(kind) });
  close.dataset.icon = 'close';
  close.setAttribute('aria-label', pageLanguage().notices.dismiss);

  const notice = Object.assign(document.createElement('div'), { className: kind });
  notice.setAttribute('role', role);
  dismiss(kind);
  document.querySelector('.notices')?.append(notice);
  const message = Object.assign(document.createElement('p'), { textContent: text });
  notice.append(message, ...buttons, ...(stays ? [] : [close]));
}
