import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import astro from 'eslint-plugin-astro';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCycles } from './scripts/no-import-cycles.mjs';

/** The folders of src/, highest first. A folder may import only from those after it. */
const LAYERS = [
  'pages',
  'layouts',
  'components',
  'widgets',
  'state',
  'programs',
  'testing',
  'debugging',
  'background',
  'practice',
  'recording',
  'listings',
  'drawing',
  'i18n',
  'core',
];

const importsPointDown = LAYERS.slice(1).map((layer, index) => {
  const above = LAYERS.slice(0, index + 1).join('|');
  const patterns = [{ regex: `^(\\.\\./)+(${above})/`, message: 'Imports point down the layers.' }];
  if (layer === 'core') {
    patterns.push({
      regex: '^[^.]|\\?',
      message: 'The core is plain TypeScript with no packages.',
    });
  }
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.sites', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  importsPointDown,
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: { notebook: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: { 'notebook/no-import-cycles': 'error' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['*.mjs', 'bin/**', 'scripts/**', 'tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name=fc][callee.property.name=assert]',
          message: 'Await a property, or its test passes before it has run.',
        },
      ],
    },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
