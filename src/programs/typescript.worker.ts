import { functionName } from '../practice/exercises/names';
import { onPulse } from './limits';
import { runListing } from './listing';
import { checkHere, serve } from './serve';
import { typescriptSubject } from './typescript';

export default serve(
  async (_, post) => onPulse(() => post({ type: 'pulse' })),
  async (_, request, post) => {
    if (request.kind === 'listing') return runListing(request);
    if (request.kind !== 'check') throw new Error('Whole scripts are run in Python only');
    const name = functionName(request.exercise, 'typescript');
    return checkHere(request.exercise, await typescriptSubject(request.code, name), post);
  },
);
