import { ALL_EIGHT, type DirectionName } from '../core/directions';
import { pack, unpack } from '../core/formats/packed';
import { MAX_SIDE } from '../core/formats/rows';
import { ROUTE_FORMATS, type RouteFormat } from '../core/formats/write-route';
import type { Maze } from '../core/maze';
import { MOVES, type Rules } from '../core/problems';
import type { Place } from '../recording/player';
import type { RunOptions } from '../recording/run';
import { figureLinkedAs } from './first-figures';

const VERSION = 2;

/** Mail and chat programs cut longer addresses. This holds a maze of about 215 by 215. */
export const LONGEST_LINK = 8000;
/** An embed's address is only pasted into a page, so it can be as long as every browser takes. */
export const LONGEST_EMBED = 60_000;

/** How a maze is being looked at. */
export interface Setup extends Omit<RunOptions, 'maxVisits'>, Rules, Place {
  method?: string;
  /** The second method of a comparison. */
  rival?: string;
  format?: RouteFormat;
  /** In the playground: the tab, and how the maze is written out. */
  tab?: string;
  writeAs?: string;
}

export interface Link {
  /** The figure's name, which is its own across the whole notebook. */
  figure?: string;
  maze?: Maze;
  setup: Setup;
  /** The text of each of the figure's boxes, by its id. */
  texts?: Record<string, string>;
  /** Whether the link is a question, which opens with its answer hidden. */
  hidden?: boolean;
}

export class LinkError extends Error {
  readonly kind: 'damaged' | 'newer';

  constructor(kind: LinkError['kind']) {
    super(kind);
    this.kind = kind;
  }
}

/** What the name of a text's field begins with. */
const TEXT = 'text.';

const initials = (name: DirectionName): string => name.replace(/(\w)\w*-?/g, '$1');

/** Tells a link that lost or changed a letter from one that is simply of another maze. */
function checksum(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++)
    sum = (sum * 131 + text.charCodeAt(index)) % 1_679_609;
  return sum.toString(36);
}

function paramsOf(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function writeSetup(setup: Setup): string {
  const { method, rival, directions, restoreMarks, step, tab } = setup;
  return paramsOf({
    method,
    rival,
    order: directions?.map(initials).join('.'),
    restore: restoreMarks === undefined ? undefined : +restoreMarks,
    from: setup.countFrom,
    route: setup.format,
    moves: setup.moves,
    break: setup.breakWalls,
    exits: setup.exits,
    step,
    looks: setup.looks,
    tab,
    as: setup.writeAs,
  });
}

/** Only the fields that the text gives, so that the rest keep their defaults. */
export function readSetup(text: string): Setup {
  const setup: Setup = {};
  for (const [name, value] of new URLSearchParams(text)) {
    if (name === 'method' || name === 'rival' || name === 'tab') setup[name] = value;
    if (name === 'as') setup.writeAs = value;
    if (name === 'restore') setup.restoreMarks = value === '1';
    if (name === 'from') setup.countFrom = value === '1' ? 1 : 0;
    if (name === 'step' || name === 'looks') setup[name] = wholeNumber(value);
    if (name === 'break') setup.breakWalls = wholeNumber(value);
    if (name === 'moves') setup.moves = MOVES.find((moves) => moves === value);
    if (name === 'exits' && value === 'border') setup.exits = value;
    if (name === 'route') setup.format = ROUTE_FORMATS.find((format) => format === value);
    if (name === 'order') setup.directions = readOrder(value);
  }
  return setup;
}

function wholeNumber(text: string): number {
  return Math.max(Math.trunc(Number(text)) || 0, 0);
}

function readOrder(text: string): DirectionName[] {
  const order = text
    .split('.')
    .flatMap((given) => ALL_EIGHT.filter((name) => initials(name) === given));
  if (order.length === 0 || new Set(order).size !== text.split('.').length)
    throw new LinkError('damaged');
  return order;
}

/** The fragment of a share link, with its "#". */
export function writeLink({ maze, setup, figure, texts = {}, hidden }: Link): string {
  const body = [
    paramsOf({ v: VERSION, maze: maze && pack(maze), figure, hide: hidden ? 1 : undefined }),
    writeSetup(setup),
    ...Object.entries(texts).map(([id, text]) => paramsOf({ [TEXT + id]: text })),
  ];
  const text = body.filter(Boolean).join('&');
  return `#${text}&check=${checksum(text)}`;
}

/** The fragment, if it is no longer than this. A huge maze is refused without being packed. */
export function writeLinkWithin(longest: number, link: Link): string | undefined {
  if (link.maze && (link.maze.rows * link.maze.cols) / 6 > longest) return undefined;
  const fragment = writeLink(link);
  return fragment.length <= longest ? fragment : undefined;
}

export function readLink(fragment: string): Link {
  // Chat programs tack punctuation on, and some re-encode the address.
  const params = new URLSearchParams(fragment.replace(/^#|[^\w]+$/g, ''));
  const version = Number(params.get('v'));
  if (version > VERSION) throw new LinkError('newer');
  const check = params.get('check');
  params.delete('check');
  const text = params.toString();
  if (check !== checksum(text)) throw new LinkError('damaged');

  const { maze, figure, nth, hide } = Object.fromEntries(params);
  const texts = [...params].filter(([name]) => name.startsWith(TEXT));
  try {
    return {
      figure: figure && version === 1 ? figureLinkedAs(figure, Number(nth)) : figure,
      maze: maze === undefined ? undefined : unpack(maze, MAX_SIDE),
      setup: readSetup(text),
      texts: Object.fromEntries(texts.map(([name, text]) => [name.slice(TEXT.length), text])),
      hidden: hide === '1',
    };
  } catch {
    throw new LinkError('damaged');
  }
}
