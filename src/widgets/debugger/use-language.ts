import { useMemo } from 'preact/hooks';
import type { ProgramLanguage } from '../../listings/languages';
import { languageOf } from '../../programs/recognise';
import { idsOf } from '../../state/programs';
import { useSavedText } from '../coding/use-saved-text';

export const RUNNABLE = ['python', 'c', 'cpp'] as const;

export interface ChosenLanguage {
  language: ProgramLanguage;
  isGuess: boolean;
  /** With none, it is recognised again. */
  choose(language?: ProgramLanguage): void;
}

/** A program's language. A choice is saved with the guess that it corrects, and holds only against that guess. */
export function useProgramLanguage(program: string, code: string): ChosenLanguage {
  const guess = useMemo(() => languageOf(code), [code]);
  const saved = useSavedText(idsOf(program).language, '');
  const chosen = RUNNABLE.find((language) => saved.text === `${language}, not ${guess}`);
  return {
    language: chosen ?? guess,
    isGuess: !chosen,
    choose: (language) => saved.change(language ? `${language}, not ${guess}` : ''),
  };
}
