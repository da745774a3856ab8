import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { Work } from '../../background/maze.worker';
import { useLanguage } from '../island/language';
import { useJob, Working } from '../controls/jobs';
import { download } from './download';

interface Props {
  /** The text, or how a worker makes it. */
  text: string | ((work: Remote<Work>) => Promise<string>);
  /** The name to download it under. Without one it can only be copied. */
  file?: string;
  /** Whether the reader has asked for a copy already. */
  copyAtOnce?: boolean;
}

/** Copy and Download buttons. */
export function TakeAway({ text, file, copyAtOnce }: Props): JSX.Element {
  const { output } = useLanguage(PLAYGROUND_WORDS).playground;
  const job = useJob();
  const [message, setMessage] = useState('');

  function made(): Promise<string> {
    if (typeof text === 'string') return Promise.resolve(text);
    return new Promise((resolve) => job.run(async (work) => resolve(await text(work))));
  }

  async function copy(): Promise<void> {
    setMessage('');
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : await made());
      setMessage(output.copied);
    } catch {
      setMessage(output.notCopied);
    }
  }

  useLayoutEffect(() => void (copyAtOnce && copy()), []);

  return (
    <div class="choice take-away">
      <button type="button" onClick={copy}>
        {output.copy}
      </button>
      {file && (
        <button
          type="button"
          onClick={async () => download(new Blob([await made()], { type: 'text/plain' }), file)}
        >
          {output.download}
        </button>
      )}
      <span role="status">{message}</span>
      <Working job={job} />
    </div>
  );
}
