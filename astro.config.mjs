import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig, fontProviders } from 'astro/config';
import { resolve } from 'node:path';
import { bundlesAsText } from './scripts/bundle.mjs';
import { clangFiles } from './scripts/clang-files.mjs';
import { curedMistakes } from './scripts/cured-mistakes.mjs';
import { finishSite } from './scripts/finish-site.mjs';
import { pageScripts } from './scripts/page-scripts.mjs';
import { TARGETS } from './scripts/targets.mjs';

/** A variable font served from the site. A font that arrives late is skipped, so text never jumps. */
function font(slug, cssVariable, fallback, styles = ['normal']) {
  const variants = styles.map((style) => ({
    src: [`@fontsource-variable/${slug}/files/${slug}-latin-wght-${style}.woff2`],
    weight: '200 900',
    style,
    display: 'optional',
  }));
  const provider = fontProviders.local();
  return { name: slug, cssVariable, provider, fallbacks: [fallback], options: { variants } };
}

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base: process.env.BASE_PATH || '/',
  trailingSlash: 'always',
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [
    mdx(),
    preact(),
    process.env.SITE_URL && sitemap({ filter: (page) => !page.endsWith('/404/') }),
    finishSite,
  ],
  vite: {
    plugins: [bundlesAsText, clangFiles, curedMistakes, pageScripts],
    resolve: { alias: { '@wheels': resolve(process.env.WHEELS ?? 'wheels') } },
    worker: { format: 'es' },
    build: { cssTarget: TARGETS, cssMinify: 'lightningcss', chunkSizeWarningLimit: 700 },
  },
  fonts: [
    font('source-serif-4', '--serif', 'serif', ['normal', 'italic']),
    font('source-sans-3', '--sans', 'sans-serif'),
    font('source-code-pro', '--mono', 'monospace'),
  ],
});
