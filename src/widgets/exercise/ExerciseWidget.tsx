import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODING_WORDS } from '../../i18n/areas/coding';
import type { CodeLanguage, ExerciseName } from '../../practice/exercises/names';
import { CodeCell } from '../coding/CodeCell';
import { useSavedText } from '../coding/use-saved-text';
import { Choice } from '../controls/Choice';
import { island, useLanguage } from '../island/language';
import { useCodeLanguage } from '../listing/code-files';

interface Props {
  exercise: ExerciseName;
  task: string;
  starters: Record<CodeLanguage, string>;
  /** The hints and the model solutions. */
  children?: ComponentChildren;
}

/** A function to write, checked on hundreds of mazes. */
export const ExerciseWidget = island(({ exercise, task, starters, children }: Props) => {
  const { coding } = useLanguage(CODING_WORDS);
  // A reader of C, C++ or Java chooses between the two here.
  const chosen = useSavedText(
    'language',
    useCodeLanguage() === 'typescript' ? 'typescript' : 'python',
  );
  const language = chosen.text === 'typescript' ? 'typescript' : 'python';
  const saved = useSavedText(`${exercise}/${language}`, starters[language]);
  // A snippet holds the code in both languages.
  const other = language === 'python' ? 'typescript' : 'python';
  useSavedText(`${exercise}/${other}`, starters[other]);
  const [result, setResult] = useState<{
    language: CodeLanguage;
    printed: string;
    view?: JSX.Element;
  }>();
  const shown = result?.language === language ? result : undefined;

  return (
    <div class="exercise" data-exercise={exercise} data-language={language}>
      <div class="tabs">
        <Choice
          label={coding.language}
          keys={['python', 'typescript']}
          names={coding.languages}
          chosen={language}
          onChoose={chosen.change}
        />
      </div>
      <CodeCell
        key={language}
        kind={language}
        saved={saved}
        language={language}
        judges
        printed={shown?.printed ?? ''}
        onRestore={() => setResult(undefined)}
        run={async (...args) => {
          const ran = await (
            await import('./checking')
          ).checkAnswer({ exercise, language, task }, ...args);
          setResult({ ...ran, language });
          return ran;
        }}
      >
        {shown?.view}
      </CodeCell>
      {children}
    </div>
  );
});
