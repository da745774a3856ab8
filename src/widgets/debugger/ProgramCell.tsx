import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Corrections } from '../../debugging/program-maze';
import { DEBUGGER_WORDS } from '../../i18n/areas/debugger';
import { idsOf, type Files } from '../../state/programs';
import { replacesMost } from '../../state/text-changes';
import { CodeCell, type Action } from '../coding/CodeCell';
import { ranInto, type Ran } from '../coding/outcomes';
import { useSavedText } from '../coding/use-saved-text';
import { useLanguage } from '../island/language';
import { mainAmong } from './dropped';
import { FileTabs } from './FileTabs';
import { wasHandedOver } from './handing-over';
import { Aftermath } from './Aftermath';
import { useOpening } from './Opening';
import type { Session } from './session';
import type { SessionView, Standing } from './SessionView';
import { TextField } from '../coding/TextField';
import type { Tested, TestView } from './TestView';
import { useFiles } from './use-files';
import { RUNNABLE, useProgramLanguage } from './use-language';
import { Choice } from '../controls/Choice';
import { CODING_WORDS } from '../../i18n/areas/coding';
import { CODE_LANGUAGES, type ProgramLanguage } from '../../listings/languages';

interface Props {
  kind: string;
  name: string;
  original: string;
  /** Files that were dropped, and that are a program of their own. */
  onProgram(name: string, code: string, files: Files): void;
}

/** There is no session for a language that cannot run. */
function outcomeOf(session?: Session): Ran {
  const trouble = session ? session.trouble : { kind: 'java' as const };
  return trouble ? ranInto(trouble) : { outcome: 'finished' };
}

/** One program with its files and input, and its last run. */
export function ProgramCell({ kind, name, original, onProgram }: Props): JSX.Element {
  const { debugging: words, coding } = useLanguage(DEBUGGER_WORDS, CODING_WORDS);
  const ids = idsOf(name);
  const program = useSavedText(ids.code, original);
  const code = program.text;
  const { language, isGuess, choose } = useProgramLanguage(name, code);
  const stdin = useSavedText(ids.stdin, '');
  const args = useSavedText(ids.args, '');
  const saved = useFiles(name);
  const { files } = saved;
  const [wanted, setOpen] = useState('');
  const open = Object.hasOwn(files, wanted) ? wanted : '';
  const [last, setLast] = useState<{ session: Session; View: typeof SessionView }>();
  const [corrections, setCorrections] = useState<Corrections>({});
  const [standing, setStanding] = useState<Standing>();

  const { recording, request } = last?.session ?? {};
  const step = standing?.step ?? Infinity;
  const isAtTheEnd = !recording || step >= recording.length - 1;
  const place = recording?.calls[step] && recording.placeOf(step);
  const isAsItRan = open ? files[open] === request?.files[open] : code === request?.code;
  const isAtTheError = isAtTheEnd && last?.session.trouble?.line;

  const [take, opening] = useOpening((texts) => {
    const main = mainAmong(texts, code);
    if (!main) return saved.replace({ ...files, ...texts });
    const { [main]: program, ...others } = texts;
    onProgram(main.replace(/(?<=.)\.\w+$/, ''), program, others);
  });

  const [tested, setTested] = useState<Tested & { View: typeof TestView }>();
  const texts = { code, files, stdin: stdin.text, args: args.text };
  // A verdict holds only for the program that was tested.
  const isAsTested =
    tested && JSON.stringify(tested.texts) === JSON.stringify({ ...texts, language });
  const shown = isAsTested ? tested : undefined;

  async function record(
    ...[code, signal, onNews]: Parameters<Action>
  ): Promise<Session | undefined> {
    if (language === 'java') return void setLast(undefined);
    const { record, SessionView: View } = await import('./SessionView');
    const session = await record(
      { kind: 'script', language, isGuess, ...texts, code },
      signal,
      onNews,
    );
    // What was put right for one program says nothing of another that is pasted over it.
    if (request && replacesMost(request.code, code)) setCorrections({});
    setLast({ session, View });
    setStanding(undefined);
    if (session.trouble?.line) setOpen(session.trouble.file ?? '');
    return session;
  }

  const testWith =
    (wanted: Tested['chosen']): Action =>
    async (code, signal, onNews) => {
      const isAnother = !!request && replacesMost(request.code, code);
      const chosen = tested && replacesMost(tested.texts.code, code) ? {} : wanted;
      setTested(undefined);
      const session = await record(code, signal, onNews);
      const { test, TestView: View } = await import('./TestView');
      const report =
        session && (await test(session, isAnother ? {} : corrections, chosen, signal, onNews));
      if (typeof report === 'string') return ranInto({ kind: report });
      if (report && session) setTested({ report, chosen, texts: { ...texts, language }, View });
      return outcomeOf(session);
    };

  function onFiles(event: DragEvent | ClipboardEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    // Word processors put a picture of the text on the clipboard as well as the text.
    const isText =
      event.type === 'paste' &&
      [...(data?.files ?? [])].every(({ type }) => type.startsWith('image/'));
    if (!data?.files.length || isText) return;
    event.preventDefault();
    event.stopPropagation();
    take([...data.files]);
  }

  return (
    <div
      onDropCapture={onFiles}
      onPasteCapture={onFiles}
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
    >
      <CodeCell
        kind={kind}
        saved={{
          ...program,
          change(text) {
            if (!isGuess && replacesMost(code, text)) choose();
            program.change(text);
          },
        }}
        language={language}
        label={words.program}
        runsAtOnce={wasHandedOver}
        file={
          open
            ? {
                name: open,
                label: words.files.contents,
                text: files[open],
                onChange: (text) => saved.change({ ...files, [open]: text }),
              }
            : undefined
        }
        printed={
          recording?.printed.slice(0, isAtTheEnd ? undefined : recording.printedBefore[step]) ?? ''
        }
        onPrinted={recording?.length ? standing?.goToPrinted : undefined}
        litIn={() =>
          place?.line && place.file === open && isAsItRan && !isAtTheError
            ? [place.line]
            : undefined
        }
        onRestore={() => setLast(undefined)}
        run={async (...given) => outcomeOf(await record(...given))}
        test={testWith(tested?.chosen ?? {})}
        verdict={shown?.report.verdict}
        first={(start) =>
          shown && <shown.View {...shown} onChoose={(chosen) => start(testWith(chosen))} />
        }
        above={
          <>
            <FileTabs
              {...saved}
              main={`main.${CODE_LANGUAGES[language].extension}`}
              open={open}
              onOpen={setOpen}
              onFiles={take}
            >
              <Choice<ProgramLanguage>
                label={coding.language}
                keys={RUNNABLE}
                names={coding.languages}
                chosen={language}
                onChoose={choose}
              />
            </FileTabs>
            {opening}
          </>
        }
        inputs={
          <div class="program-inputs">
            <TextField label={words.stdin} box={stdin} Tag="textarea" />
            <TextField label={words.args} box={args} Tag="input" />
          </div>
        }
        idle={<p class="no-picture">{language === 'java' ? coding.failures.java : words.idle}</p>}
        after={last && isAtTheEnd && <Aftermath {...last.session} />}
      >
        {last && last.session.recording.length > 0 && (
          <last.View
            key={last.session}
            session={last.session}
            corrections={corrections}
            onCorrect={setCorrections}
            onStep={(now) => {
              setStanding(now);
              // Stepping follows the program into its other files.
              const { file, line } = last.session.recording.placeOf(now.step);
              if (line && standing) setOpen(file);
            }}
          />
        )}
      </CodeCell>
    </div>
  );
}
