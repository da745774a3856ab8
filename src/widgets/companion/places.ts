/** Where things are on the page, and which figure each part of the prose is about. */

/** From this width the margin has room for a maze. companion.css has the same. */
const WIDE = '(min-width: 68rem)';
/** How far down the window the maze in the margin reaches, in pixels. */
const MARGIN_HEIGHT = 480;

const figureNamed = (name: string): Element | null =>
  document.querySelector(`[data-figure="${name}"]`);

const mazeFigure = (block: Element): string | undefined =>
  block.matches('[data-maze]') ? (block as HTMLElement).dataset.figure : undefined;

/** The nearest figure above in the same section, or else the page's first. */
export function subjectOf(element: Element): string | undefined {
  const named = element.closest<HTMLElement>('[data-in]')?.dataset.in;
  if (named) return named;
  let block = element.closest('main > *, .symptom > *');
  for (; block && !block.matches('h2'); block = block.previousElementSibling)
    if (mazeFigure(block)) return mazeFigure(block);
  return document.querySelector<HTMLElement>('[data-maze]')?.dataset.figure;
}

function shareInView(element?: Element | null): number {
  const { top = 0, bottom = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
  return height && (Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
}

export function isInView(element: Element): boolean {
  return shareInView(element) > 0;
}

/** Whether a figure's maze is in view, and its sentence too if it has one. */
export function isMazeInView(figure: string): boolean {
  return ['.board', '.status'].every((selector) => {
    const part = figureNamed(figure)?.querySelector(selector);
    return !part || shareInView(part) > 0.8;
  });
}

export function goTo(figure: string): void {
  const element = figureNamed(figure);
  element?.scrollIntoView();
  element
    ?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

/** The figure to repeat in the margin, if there is a margin, it is clear, and no maze is in view. */
export function figureForMargin(): string | undefined {
  if (!matchMedia(WIDE).matches) return undefined;
  const isInTheWay = (figure: Element): boolean => {
    const { top, bottom } = figure.getBoundingClientRect();
    return (bottom > 0 && top < MARGIN_HEIGHT) || shareInView(figure.querySelector('.board')) > 0.8;
  };
  const figures = document.querySelectorAll('main > figure, details[open] > figure, .masthead');
  if ([...figures].some(isInTheWay)) return undefined;
  const reading = [...document.querySelectorAll('main > *')].findLast(
    (block) => block.clientHeight > 0 && block.getBoundingClientRect().top < innerHeight * 0.4,
  );
  return reading && subjectOf(reading);
}
