import type { Legend, Meaning } from './conventions';

/** Gives a symbol a new meaning. If that would leave its old one unused, the two are exchanged. */
export function corrected(legend: Legend, index: number, meaning: Meaning): Legend {
  const old = legend[index];
  const holders = legend.filter((other) => other === meaning).length;
  const isEnd = (some: Meaning): boolean => some === 'entrance' || some === 'exit';
  const exchange =
    isEnd(old) === isEnd(meaning) &&
    holders === 1 &&
    legend.indexOf(old) === legend.lastIndexOf(old);
  return legend.map((other, at) => {
    if (at === index) return meaning;
    if (other !== meaning) return other;
    return exchange ? old : isEnd(meaning) ? 'open' : other;
  });
}
