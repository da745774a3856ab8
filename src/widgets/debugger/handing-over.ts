import { pageLocale, pathTo } from '../../i18n/paths';
import { writeLink } from '../../state/links';
import { freeName, OPEN_PROGRAM, textsOf, type Inputs } from '../../state/programs';
import { attempt } from '../../state/storage';
import { addressOf } from '../sharing/addresses';

const FIGURE = 'debugger';
/** Outside the notebook's own keys, since it is no work of the reader's. */
const KEY = 'maze-notebook-handed-over';

/** Opens a program in the debugger as a link would, so that nothing saved is touched unless it is kept. */
export function handOver(wanted: string, code: string, inputs?: Inputs): void {
  const name = freeName(wanted);
  const fragment = writeLink({
    figure: FIGURE,
    setup: {},
    texts: { [OPEN_PROGRAM]: name, ...textsOf(name, code, inputs) },
  });
  attempt(() => sessionStorage.setItem(KEY, code));
  location.assign(addressOf(pathTo(pageLocale(), 'debugger'), FIGURE, fragment));
}

/** Whether the reader has just asked to run this code. Code that any other link brings waits for Run. */
export function wasHandedOver(code: string): boolean {
  const isIt = attempt(() => sessionStorage.getItem(KEY)) === code;
  if (isIt) sessionStorage.removeItem(KEY);
  return isIt;
}
