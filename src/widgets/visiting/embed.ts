import { WORK_WORDS } from '../../i18n/areas/work';
import { codeLanguage } from '../../state/code-language';
import { writeLink } from '../../state/links';
import { stateOf } from '../island/figure';
import { pageLanguage } from '../island/language';
import { pageAddress } from '../sharing/addresses';

/** An iframe of this page that shows one figure alone, opened with a link's fragment. */
export function embedSnippet(figure: HTMLElement, fragment: string): string {
  const frame = document.createElement('iframe');
  const code = figure.querySelector('[data-listing]') ? `&code=${codeLanguage.value}` : '';
  const attributes = {
    title: figure.dataset.title ?? document.title,
    width: figure.dataset.width ?? '900',
    height: '760',
    style: 'max-width: 100%; border: 0',
    allow: 'fullscreen; clipboard-write',
    // Set last, and never attached, so that nothing is loaded here.
    src: pageAddress(`?embed=${figure.dataset.figure}${code}`) + fragment,
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** An embed saves nothing, so it has a way to take what is in it to the notebook, to be kept there. */
function linkToNotebook(figure: string): HTMLAnchorElement {
  const anchor = Object.assign(document.createElement('a'), {
    className: 'to-notebook',
    href: pageAddress(),
    target: '_blank',
    textContent: pageLanguage(WORK_WORDS).work.visit.fromEmbed,
  });
  for (const type of ['pointerdown', 'click'])
    anchor.addEventListener(type, () => (anchor.hash = writeLink(stateOf(figure))));
  return anchor;
}

export function showEmbedded(figure?: HTMLElement): void {
  for (const old of document.querySelectorAll('.to-notebook')) old.remove();
  for (const part of document.querySelectorAll('main > *, .symptom > *'))
    part.classList.toggle('embedded', !!figure && part.contains(figure));
  figure?.querySelector('.foot-buttons')?.append(linkToNotebook(figure.dataset.figure as string));
}
