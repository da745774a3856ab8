import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODING_WORDS } from '../../i18n/areas/coding';
import {
  EXERCISE_LANGUAGES,
  type CodeLanguage,
  type ExerciseName,
} from '../../practice/exercises/names';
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
  // Java cannot run here, so its readers begin with Python.
  const runnable = (name: string): CodeLanguage =>
    EXERCISE_LANGUAGES.find((language) => language === name) ?? 'python';
  const chosen = useSavedText('language', runnable(useCodeLanguage()));
  const language = runnable(chosen.text);
  // A snippet holds the code in every language.
  const texts = EXERCISE_LANGUAGES.map((each) =>
    useSavedText(`${exercise}/${each}`, starters[each]),
  );
  const saved = texts[EXERCISE_LANGUAGES.indexOf(language)];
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
          keys={EXERCISE_LANGUAGES}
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
