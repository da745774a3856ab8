import type { JSX } from 'preact';
import { fill } from '../../core/template';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import type { ScriptResult } from '../../programs/messages';
import { useLanguage } from '../island/language';

/** The files that a program wrote, and one that it could not find. */
export function Aftermath({ missingFile, written = {} }: ScriptResult): JSX.Element {
  const { coding, debugging } = useLanguage(CODING_WORDS, DEBUGGER_WORDS);
  return (
    <>
      {missingFile && <p class="problem">{fill(coding.failures.file, { detail: missingFile })}</p>}
      {Object.entries(written).map(([name, text]) => (
        <details class="written" open>
          <summary>{fill(debugging.files.written, { name })}</summary>
          <pre tabIndex={0}>{text}</pre>
        </details>
      ))}
    </>
  );
}
