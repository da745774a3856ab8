import { Drawing } from '../../src/debugging/drawing';
import { testCompiled } from '../../src/programs/c/testing';
import { planFor } from '../../src/testing/plan';
import { compiled, compiler } from './compiler';
import { python, recorded } from './programs';

/** Does what the Test button does, and gives its report. */
export async function tested(language, code, { chosen = {}, corrections, ...more } = {}) {
  const request = { kind: 'test', language, code, stdin: '', files: {}, args: '', chosen, ...more };
  const { recording } =
    language === 'python'
      ? recorded(code, { ...more, endsAtTheCut: true })
      : await compiled(language, code, { ...more, endsAtTheCut: true });
  const plan = planFor(
    new Drawing(recording, [code, ...Object.values(request.files)].join('\n'), corrections),
    request,
  );
  if (typeof plan === 'string') return { verdict: 'unread', obstacle: plan };
  const { report } =
    language === 'python'
      ? python.test({ ...request, plan })
      : await testCompiled(compiler, { ...request, plan }, () => {});
  return report;
}
