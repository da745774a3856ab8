import { ArrayView, VectorView } from './arrays';
import type { Followed, View } from './mirror';
import { StructView } from './parts';
import { ScatteredView } from './scattered';

export function viewOf(slot: Followed): View {
  const { type } = slot;
  if (type.kind === 'array') return new ArrayView(slot, 'list', type.length);
  if (!('holds' in type)) return new StructView(slot, type.kind === 'tuple' ? 'list' : 'record');
  return type.kind === 'vector' || type.kind === 'bits'
    ? new VectorView(slot, 'list')
    : new ScatteredView(slot, type.holds);
}
