import { render, type ComponentChildren } from 'preact';
import { pageLocale } from '../../i18n/paths';
import { island } from '../island/language';

const Contents = island(({ children }: { children: ComponentChildren }) => <>{children}</>);

export interface ExtraFigure {
  element: HTMLElement;
  show(title: string, caption: string, body: ComponentChildren): void;
  remove(): void;
}

/** A figure that the page was not built with, under the page's title. */
export function extraFigure(name: string): ExtraFigure {
  const element = Object.assign(document.createElement('figure'), { className: 'cell stand-in' });
  element.dataset.figure = name;
  document.querySelector('.opening')?.after(element);
  return {
    element,
    show: (title, caption, body) =>
      render(
        <Contents locale={pageLocale()} figure={name}>
          <figcaption>
            <b>{title}</b> <p>{caption}</p>
          </figcaption>
          {body}
          <div class="foot-buttons" />
        </Contents>,
        element,
      ),
    remove() {
      render(null, element);
      element.remove();
    },
  };
}
