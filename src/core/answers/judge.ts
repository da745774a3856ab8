import type { Maze } from '../maze';
import { withoutColours } from '../terminal';
import { answerAmong, cellListsIn, judgeLists } from './cells';
import { drawingsIn, type Drawing } from './drawings';
import { verdictOf, type Judgement, type Wants } from './judgement';
import { judgeDrawing } from './marks';
import { judgeMoves } from './moves';
import { Question } from './question';
import { statementsIn, type Statements } from './statements';

export const LONGEST_ANSWER = 1_000_000;

function judgeNone(question: Question): Judgement {
  const wanted = question.fewestMoves();
  return wanted < 0 ? { about: 'none' } : { about: 'missed', wanted };
}

function judgeLength(question: Question, got: number): Judgement {
  if (got <= 0) return judgeNone(question);
  const wanted = question.fewestMoves();
  if (got === wanted || got === wanted + 1)
    return { about: 'length', wanted, conventions: got > wanted ? ['cells'] : [] };
  const diagonal = question.fewestMoves(true);
  if (got === diagonal) return { about: 'length', wanted: got, conventions: ['diagonals'] };
  // Two conventions at once fit a wrong number too often.
  if (got === diagonal + 1) return { about: 'inDoubt', got };
  if (wanted < 0) return { about: 'invented' };
  return {
    about: got > wanted && question.wants === 'route' ? 'onlyLength' : 'wrongLength',
    got,
    wanted,
  };
}

function judgeCount(question: Question, said: Statements, listed: Judgement[]): Judgement {
  const got = said.count ?? said.bare ?? (said.saysNone ? 0 : listed.length || undefined);
  if (got === undefined) return { about: 'noCount' };
  const wanted = question.countRoutes();
  if (wanted === undefined) return { about: 'tooMany' };
  if (Math.max(got, 0) === wanted) return { about: 'count', wanted };
  // Routes that are listed with no count may be only some of them, and routes with diagonal moves are far more.
  const isUnsure =
    listed.some(({ conventions }) => conventions?.includes('diagonals')) ||
    (got === 1 && said.count === undefined && said.bare === undefined);
  return isUnsure ? { about: 'noCount' } : { about: 'wrongCount', got, wanted };
}

/** The verdict on each drawing that has marks in it. */
function judgeDrawings(question: Question, drawings: Drawing[]): Judgement[] {
  const { maze } = question;
  if (maze.entrances.length > 1 || maze.exits.length > 1) return [];
  const plain =
    drawings.length > 1 && !judgeDrawing(question, drawings[0]) ? drawings[0] : undefined;
  return drawings.flatMap((drawing) =>
    drawing === plain ? [] : (judgeDrawing(question, drawing, plain) ?? []),
  );
}

/** A route that is listed comes first, then one that is drawn, and then what is only said. */
export function judgeText(question: Question, text: string): Judgement {
  const lines = withoutColours(text)
    .normalize('NFKC')
    .replaceAll('\ufe0f', '')
    .split(/\r\n?|\n/);
  const { drawings, rest } = drawingsIn(question.maze, lines);
  const prose = rest.join('\n');
  const said = statementsIn(rest);
  if (
    question.wants === 'count' &&
    said.count === question.countRoutes() &&
    said.count !== undefined
  )
    return { about: 'count', wanted: said.count };
  let listed = judgeLists(question, cellListsIn(prose));
  if (listed.every((each) => verdictOf(each) === 'unread'))
    listed = [...judgeMoves(question, prose), ...listed];
  const drawn = judgeDrawings(question, drawings);
  if (question.wants === 'count') {
    const sound = (all: Judgement[]): Judgement[] =>
      all.filter((each) => verdictOf(each) !== 'unread');
    return judgeCount(question, said, sound(listed).length > 0 ? sound(listed) : sound(drawn));
  }

  const routes = [
    answerAmong(listed),
    drawn.findLast(({ about }) => about === 'shortest') ??
      drawn.findLast(({ route }) => route) ??
      drawn.at(-1),
  ].filter((each) => !!each);
  const route = routes.find((each) => verdictOf(each) !== 'unread');
  // A program that found nothing may still show where it looked.
  if (said.saysNone && !(route && !route.cell)) return judgeNone(question);
  const length = said.length ?? said.bare;
  const ofLength = length === undefined ? undefined : judgeLength(question, length);
  // Marks that are more than a route may be every cell that was visited.
  if (route?.about === 'spare' && /visit|explor|访问|搜索过/i.test(prose))
    return ofLength ?? { about: 'unclear' };
  if (route) return route;

  const hasMore =
    routes.length > 0 ||
    (prose.match(/\d+/g) ?? []).length > 12 ||
    rest.filter((line) => /^[^\p{L}]{4,}$/u.test(line.trim()) && /(\S).*(?!\1)\S/.test(line))
      .length > 2;
  // A length that is right says nothing of a route that could not be read, and one that is wrong may be a part of it.
  if (hasMore && (said.length === undefined || question.wants === 'route'))
    return routes[0] ?? { about: 'unclear' };
  if (ofLength) return ofLength;
  if (!said.saysYes) return { about: 'nothing' };
  if (/:\s*\S+\s+\S+\s+\S/.test(prose) && (prose.match(/\d+/g) ?? []).length > 4)
    return { about: 'unclear' };
  if (question.fewestMoves(true) < 0) return { about: 'invented' };
  if (question.wants === 'shortest') return { about: 'onlyYes' };
  return { about: 'exists', conventions: question.fewestMoves() < 0 ? ['diagonals'] : [] };
}

/** Judges what a program printed. A text that cannot be understood is never called wrong. */
export function judgeAnswer(maze: Maze, text: string, wants: Wants): Judgement {
  if (text.length > LONGEST_ANSWER) return { about: 'tooLong' };
  const question = new Question(maze, wants);
  const judgement = judgeText(question, text);
  const { route, cell, conventions } = judgement;
  const isPlainRoute = route && !cell && !conventions?.includes('diagonals');
  return isPlainRoute ? { ...judgement, foundBy: question.searchFor(route) } : judgement;
}
