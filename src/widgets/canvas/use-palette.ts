import { useLayoutEffect, useState } from 'preact/hooks';
import type { Palette } from '../../drawing/raster';

/** The CSS variable behind each colour that a canvas needs. */
const VARIABLES = {
  open: 'open',
  wall: 'wall',
  ink: 'ink',
  marked: 'route-wash',
  visited: 'route-wash',
  erased: 'erased-tint',
  abandoned: 'abandoned-tint',
  frontier: 'frontier-tint',
  lowered: 'lowered-tint',
  'visited-glyph': 'route',
  'erased-glyph': 'erased',
  'abandoned-glyph': 'abandoned',
  'frontier-glyph': 'frontier',
  'lowered-glyph': 'lowered',
  'route-glyph': 'route',
  'entrance-glyph': 'entrance',
  'exit-glyph': 'exit',
  'current-glyph': 'current',
};

const DARK = '(prefers-color-scheme: dark)';

function readPalette(): Palette {
  if (import.meta.env.SSR) return {};
  const probe = document.body.appendChild(document.createElement('i'));
  const colours = Object.entries(VARIABLES).map(([name, variable]) => {
    probe.style.color = `var(--${variable})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  // A canvas cannot be repainted in time for printing, so the print style turns a dark one light.
  return { ...Object.fromEntries(colours), scheme: matchMedia(DARK).matches ? 'dark' : 'light' };
}

/** The page's own colours, read again when it turns light or dark. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useLayoutEffect(() => {
    const listening = new AbortController();
    matchMedia(DARK).addEventListener(
      'change',
      () => matchMedia('print').matches || setPalette(readPalette()),
      listening,
    );
    return () => listening.abort();
  }, []);
  return palette;
}
