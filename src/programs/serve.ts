import sixByFive from '../../content/mazes/six-by-five.txt?raw';
import tenByTen from '../../content/mazes/ten-by-ten.txt?raw';
import { parseNumbers } from '../core/formats/numbers';
import { check, type Report, type Subject } from '../practice/exercises/check';
import type { ExerciseName } from '../practice/exercises/names';
import type { Maze } from '../core/maze';
import type { Output } from '../testing/grading';
import { testProgram } from '../testing/trial';
import type { Message, News, Request, TestRequest, TestResult } from './messages';

/** Far more than a search of every walk needs, on a maze with few enough walks to be held against it. */
const LEAST_STEPS_ALLOWED = 300_000;

export type Post = (message: Message) => void;

export function checkHere(exercise: ExerciseName, subject: Subject, post: Post): Report {
  const examples = [sixByFive, tenByTen].map((text) => parseNumbers(text));
  return check(exercise, subject, examples, (maze) => post({ type: 'case', maze }));
}

/** `run` is given a maze, and how many steps the program may take on it. */
export function testHere(
  { plan, chosen }: TestRequest,
  run: (maze: Maze, mostSteps: number) => Output,
  post: (news: News) => void,
): TestResult {
  const mostSteps = Math.max(LEAST_STEPS_ALLOWED, 4 * plan.steps);
  return {
    report: testProgram(
      plan,
      chosen,
      (maze) => run(maze, mostSteps),
      (share) => post({ type: 'testing', share }),
    ),
  };
}

/** Answers the page's requests. Its first message is what `prepare` needs to make the language ready. */
export function serve<Files, Runtime>(
  prepare: (files: Files, post: Post) => Promise<Runtime>,
  answer: (runtime: Runtime, request: Request, post: Post) => unknown,
): (port: MessagePort) => void {
  return (port) => {
    // Bound now, because the reader's code runs in this scope and may replace the method.
    const post: Post = port.postMessage.bind(port);
    let ready: Promise<Runtime> | undefined;
    port.onmessage = async ({ data }) => {
      if (!ready) return void (ready = prepare(data, post));
      let loading = true;
      try {
        const runtime = await ready;
        loading = false;
        post({ type: 'started' });
        post({ type: 'done', result: await answer(runtime, data, post) });
      } catch {
        post({ type: 'broken', loading });
      }
    };
  };
}
