import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

const RELATIVE_IMPORT = /^(?:import|export)\b[^;']*'(\.[^'?]*)'/gm;

function fileMeant(specifier, importer) {
  const path = resolve(dirname(importer), specifier);
  const choices = /\.\w+$/.test(path) && existsSync(path) ? [''] : ['.ts', '.tsx', '/index.ts'];
  return choices.map((ending) => path + ending).find(existsSync);
}

/** The files by which `from` comes to import `to`, if it does. */
function wayBetween(from, to, seen) {
  if (from === to) return [to];
  if (!from || seen.has(from)) return undefined;
  seen.add(from);
  for (const [, specifier] of readFileSync(from, 'utf8').matchAll(RELATIVE_IMPORT)) {
    const rest = wayBetween(fileMeant(specifier, from), to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** An ESLint rule. The usual plugins pass over imports of types, which tangle files just as much. */
export const noImportCycles = {
  create(context) {
    const seen = new Set();
    return {
      'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration'(node) {
        const specifier = node.source.value;
        const imported = specifier.startsWith('.') && fileMeant(specifier, context.filename);
        const way = wayBetween(imported, context.filename, seen);
        if (!way) return;
        const names = way.map((file) => relative(context.cwd, file));
        context.report({ node, message: `Import cycle: ${names.join(' -> ')}` });
      },
    };
  },
};
