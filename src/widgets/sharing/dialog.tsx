import { render, type ComponentChildren } from 'preact';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import { pageLocale } from '../../i18n/paths';
import { IconButton } from '../controls/IconButton';
import { island, pageLanguage } from '../island/language';

const Contents = island(({ children }: { children: ComponentChildren }) => <>{children}</>);

/** Opens a modal dialog, which is thrown away when it closes. */
export function showDialog(title: string, body: ComponentChildren, kind: string = ''): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = kind;
  dialog.setAttribute('aria-label', title);
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(
    <Contents locale={pageLocale()}>
      <h2>{title}</h2>
      {body}
      <IconButton
        icon="close"
        label={pageLanguage(PLAYGROUND_WORDS).playground.link.close}
        enabled
        onPress={() => dialog.close()}
      />
    </Contents>,
    dialog,
  );
  dialog.showModal();
}
