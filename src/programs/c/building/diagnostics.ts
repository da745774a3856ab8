import type { Failure } from '../../../practice/exercises/check';
import type { Source } from '../probing/unit';
import { codeOnly } from '../source-text';

/** The compiler's name for the code that calls an exercise's function. */
export const CALLER = '(caller)';

export interface Diagnostic {
  path: string;
  line: number;
  column: number;
  level: string;
  message: string;
}

export function diagnosticsIn(messages: string): Diagnostic[] {
  return [
    ...messages.matchAll(/^(?:\.?\/)*(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)$/gm),
  ].map(([, path, line, column, level, message]) => ({
    path,
    line: +line,
    column: +column,
    level,
    message,
  }));
}

const at = ({ file }: Source, line: number): Pick<Failure, 'line' | 'file'> =>
  file ? { line, file } : { line };

/** The first error, on the reader's own line even if it was met inside the library. */
export function compileFailure(messages: string, sources: Map<string, Source>): Failure {
  const all = diagnosticsIn(messages);
  const first = all.findIndex(({ level }) => level === 'error');
  if (first < 0) return { kind: 'compile', detail: messages.slice(0, 500) };
  const { message, path } = all[first];
  if (path === CALLER && !/expected '}'|not allowed here|expected expression/.test(message))
    return { kind: 'signature' };
  const own = all.slice(first).find(({ path }) => sources.has(path));
  const source = sources.get(own?.path ?? '');
  const place = own && source && at(source, own.line);

  const header = /^'(.+)' file not found/.exec(message)?.[1];
  if (header) return { kind: 'header', detail: header, ...place };
  // Clang takes a full-width sign for part of a name, and then complains of something else.
  const code = codeOnly(source?.lines.join('\n') ?? '').split('\n')[(own?.line ?? 0) - 1];
  const sign = /[\u2018-\u201d\u3001\u3002\u3010\u3011\uff01-\uff5e]/.exec(code ?? '')?.[0];
  if (sign) return { kind: 'punctuation', detail: sign, ...place };
  return {
    kind: 'compile',
    detail: message.replaceAll('std::__2::', 'std::').slice(0, 500),
    ...place,
  };
}

/** Where a name is first called. */
function firstUse(
  name: string,
  sources: Map<string, Source>,
): Pick<Failure, 'line' | 'file'> | undefined {
  const use = new RegExp(`(?<![\\w])${name.replace(/\(.*|.*::/g, '').replace(/\W/g, '\\$&')}\\b`);
  for (const source of sources.values()) {
    const lines = codeOnly(source.lines.join('\n')).split('\n');
    const uses = [...lines.keys()].filter((index) => use.test(lines[index]));
    // A line that is not indented is more likely its declaration.
    const index = uses.find((index) => /^\s/.test(lines[index])) ?? uses[0];
    if (index !== undefined) return at(source, index + 1);
  }
  return undefined;
}

export function linkFailure(messages: string, sources: Map<string, Source>): Failure {
  if (/memory too (small|large)|maximum memory/.test(messages)) return { kind: 'memory' };
  const [, problem, name] =
    /(undefined symbol|duplicate symbol|function signature mismatch): (.*)/.exec(messages) ?? [];
  if (!name) return { kind: 'compile', detail: messages.slice(0, 500) };
  const detail = name
    .replaceAll('std::__2::', 'std::')
    .replace(/^_*(original_)?main(_void|_argc_argv)?$/, 'main');
  if (problem === 'undefined symbol')
    return { kind: 'undefined', detail, ...firstUse(detail, sources) };
  return { kind: 'compile', detail: `${problem}: ${detail}`, ...firstUse(detail, sources) };
}
