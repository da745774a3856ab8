import { areaOf } from './area';
import type { controls } from './en/controls';
import type { narration } from './en/narration';
import type { vocabulary } from './en/vocabulary';

/** A sentence, with slots, for each thing that can happen in a run. */
export type Wording = Record<string, string>;

type FamilyWords = Record<'sentences' | 'faulty' | 'edited', Wording> & {
  methods: Record<string, Wording | undefined>;
};

export interface CommonWords {
  vocabulary: typeof vocabulary;
  controls: typeof controls;
  narration: typeof narration;
}

/**
 * The words that every figure needs, in every language. Import this module as `#words`: a built
 * page maps that name to a copy with its own language alone.
 */
export default {
  common: areaOf(
    import.meta.glob<CommonWords>('./*/{vocabulary,controls,narration}.ts', { eager: true }),
  ),
  families: areaOf(
    import.meta.glob<Record<string, FamilyWords>>('./*/families/*.ts', { eager: true }),
  ),
};
