import type { Painted } from '../island/figure';

const SVG = 'http://www.w3.org/2000/svg';
const HEIGHT = 1200;
const GAP = 60;

/** The styles that a picture takes from the page, and has to carry once it is a file. */
const PROPERTIES = [
  ...['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'],
  ...[
    'opacity',
    'paint-order',
    'display',
    'vector-effect',
    'font-size',
    'font-weight',
    'text-anchor',
    'dominant-baseline',
  ],
];

function element(name: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

function selfContained(picture: SVGSVGElement): Element {
  const copy = picture.cloneNode(true) as Element;
  const copies = copy.querySelectorAll('*');
  picture.querySelectorAll<SVGElement>('*').forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of PROPERTIES) copies[index].setAttribute(name, style.getPropertyValue(name));
    // Drawing programs know the attribute, but not the CSS property.
    if (original.style.translate)
      copies[index].setAttribute(
        'transform',
        `translate(${original.style.translate.replaceAll('px', '')})`,
      );
    copies[index].removeAttribute('style');
  });
  return copy;
}

/** Mazes as they stand, side by side, as an SVG file. */
export function picturesAsSvg(pictures: Painted[], background: string): Blob {
  let x = 0;
  const parts = pictures.map((picture) => {
    const isCanvas = picture instanceof HTMLCanvasElement;
    const { width, height } = isCanvas ? picture : picture.viewBox.baseVal;
    const part = isCanvas
      ? element('image', { href: picture.toDataURL() })
      : selfContained(picture);
    const box = {
      x: x + GAP / 2,
      y: GAP / 2,
      width: Math.round(Math.min((HEIGHT * width) / height, 4 * HEIGHT)),
      height: HEIGHT,
    };
    for (const [name, value] of Object.entries(box)) part.setAttribute(name, String(value));
    x += box.width + GAP;
    return part;
  });
  const [width, height] = [x, HEIGHT + GAP];
  const file = element('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'monospace',
  });
  file.append(element('rect', { width, height, fill: background }), ...parts);
  return new Blob([new XMLSerializer().serializeToString(file)], { type: 'image/svg+xml' });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
