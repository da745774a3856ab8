import { parse, type AnyNode } from 'acorn';
import { full } from 'acorn-walk';

/** The names by which instrumented code calls the functions in limits.ts. */
export const PROBES = { tick: '__tick', made: '__made', requested: '__requested' };

const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const MAKERS = /^(Array|Object|New)Expression$/;
/** The built-in functions whose result is a new array or string. */
const COPIERS = new Set([
  ...['Array', 'from', 'concat', 'slice', 'map', 'flat', 'flatMap', 'filter', 'with'],
  ...['toSorted', 'toReversed', 'toSpliced', 'keys', 'values', 'entries', 'fromEntries'],
  ...['split', 'join', 'repeat', 'padStart', 'padEnd', 'stringify', 'parse', 'structuredClone'],
]);

function nameCalledBy(node: AnyNode): string {
  if (node.type !== 'CallExpression') return '';
  const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return callee.type === 'Identifier' ? callee.name : '';
}

/**
 * Adds a call at the top of every loop and function, and one around whatever allocates. An endless
 * run can then be stopped from inside, before it has filled the memory and with its recording
 * whole. Every line keeps its number.
 */
export function instrument(code: string): string {
  const opening: Record<number, string> = {};
  const closing: Record<number, string> = {};
  // Children come before their parents, so what is added later goes around what is there.
  function wrap({ start, end }: Pick<AnyNode, 'start' | 'end'>, open: string, close: string): void {
    opening[start] = open + (opening[start] ?? '');
    closing[end] = (closing[end] ?? '') + close;
  }
  const pass = (node: AnyNode, probe: string): void => wrap(node, ` ${probe}(`, ')');

  full(parse(code, { ecmaVersion: 'latest', locations: true }), (node) => {
    const { body } = node as { body: AnyNode };
    if (LOOPS.test(node.type)) wrap(body, `{${PROBES.tick}();`, '}');
    else if (node.type.includes('Function') && body.type === 'BlockStatement')
      wrap({ start: body.start + 1, end: body.end }, `${PROBES.tick}();`, '');

    if (node.type === 'CallExpression') {
      const [first] = node.arguments;
      if (nameCalledBy(node) === 'from' && first?.type === 'ObjectExpression')
        pass(first, PROBES.requested);
      for (const given of node.arguments)
        if (given.type === 'SpreadElement') pass(given.argument, PROBES.made);
    }
    if (MAKERS.test(node.type) || COPIERS.has(nameCalledBy(node))) pass(node, PROBES.made);
  });

  return Array.from(
    { length: code.length + 1 },
    (_, at) => (closing[at] ?? '') + (opening[at] ?? '') + code.charAt(at),
  ).join('');
}
