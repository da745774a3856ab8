import Bring from './figures/Bring.astro';
import CallsPlot from './figures/CallsPlot.astro';
import Challenge from './figures/Challenge.astro';
import Code from './figures/Code.astro';
import Compare from './figures/Compare.astro';
import Debugger from './figures/Debugger.astro';
import Detours from './figures/Detours.astro';
import Encoding from './figures/Encoding.astro';
import Exercise from './figures/Exercise.astro';
import Mistake from './figures/Mistake.astro';
import Playground from './figures/Playground.astro';
import Predict from './figures/Predict.astro';
import Solver from './figures/Solver.astro';
import Answer from './prose/Answer.astro';
import Cell from './prose/Cell.astro';
import Do from './prose/Do.astro';
import Fact from './prose/Fact.astro';
import In from './prose/In.astro';
import Key from './prose/Key.astro';
import Link from './prose/Link.astro';
import Live from './prose/Live.astro';
import Name from './prose/Name.astro';
import Question from './prose/Question.astro';
import Snippet from './prose/Snippet.astro';
import Symptom from './prose/Symptom.astro';
import LessonPath from './site/LessonPath.astro';
import Ways from './site/Ways.astro';

/** The tags that a lesson can use without importing anything. */
export const TAGS = {
  a: Link,
  Answer,
  Bring,
  CallsPlot,
  Cell,
  Challenge,
  Code,
  Compare,
  Debugger,
  Detours,
  Do,
  Encoding,
  Exercise,
  Fact,
  In,
  Key,
  LessonPath,
  Live,
  Mistake,
  Name,
  Playground,
  Predict,
  Question,
  Snippet,
  Solver,
  Symptom,
  Ways,
};
