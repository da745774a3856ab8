import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What the oldest supported browsers lack. A rule that asks first, with `@supports`, may use it. */
const TOO_NEW =
  /light-dark\(|color-mix\(|:has\(|\dlh\b|&|scripting:|[;{]mask:(?<!-webkit-mask:[^}]*)/g;

test('the built styles have nothing that a supported browser would drop', () => {
  const css = globSync('dist/_astro/*.css')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  expect(css).toContain('.picture');
  expect(css.replace(/@supports selector[^{]*\{[^}]*\}/g, '').match(TOO_NEW)).toBe(null);
});
