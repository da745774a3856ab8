import type { Concept } from './scene';

/** The side of a cell in drawing units. */
export const UNIT = 20;

/** A square that fills a cell, from its top left corner. */
export const SQUARE = 'h20v20h-20z';

/** Each concept's own shape, from a cell's top left corner, so that colour is never the only cue. */
export const GLYPHS: Partial<Record<Concept, string>> = {
  entrance: 'm2.5 10a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0z',
  exit: 'm10 .8l9.2 9.2l-9.2 9.2l-9.2-9.2z',
  current: 'm3 1h14q2 0 2 2v14q0 2-2 2h-14q-2 0-2-2v-14q0-2 2-2z',
  tried: 'm2 7v-5h5m6 0h5v5m0 6v5h-5m-6 0h-5v-5',
  crossed: 'm10 4v12',
  named: 'm-2 10a12 12 0 1 0 24 0a12 12 0 1 0-24 0z',
  erased: 'm0 7l7-7m-7 14l14-14m-13 20l19-19m-12 19l12-12m-5 12l5-5',
  abandoned: 'm7 7l6 6m0-6l-6 6',
  frontier: 'm2.5 2.5h15v15h-15z',
  visited: 'm10 10h.01',
  lowered: 'm13.6 1.4h5l-2.5 3.8z',
  neighbour: 'm7 10a3 3 0 1 0 6 0a3 3 0 1 0-6 0z',
  twin: 'm2 2h16v16h-16z',
  detour: 'm1 19v-4l4 4z',
  'long-detour': 'm1 19v-7l7 7z',
  arrow: 'm16 10h-12m4-4l-4 4l4 4',
  trail: 'm1 10h18',
  route: 'm2 10h16',
};
