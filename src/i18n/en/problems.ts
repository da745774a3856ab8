export { PROBLEMS as problems } from '../../core/maze-error';
export { DOUBTS as doubts } from '../../core/reading/doubts';
