import type { Sent } from '../../../debugging/events';
import type { Scalar } from '../types';
import type { Mirror } from './mirror';

const LONGEST_TEXT = 2000;

function wholeNumberAt(
  view: DataView,
  address: number,
  { size, isSigned, bits }: Scalar,
): number | bigint {
  if (bits) {
    let all = 0n;
    for (let byte = size; byte-- > 0;) all = (all << 8n) | BigInt(view.getUint8(address + byte));
    return (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits[1], all >> BigInt(bits[0]));
  }
  if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
  if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
  if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
  return isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
}

export function scalarAt(mirror: Mirror, address: number, type: Scalar): Sent {
  const { view } = mirror.memory;
  if (type.kind === 'float')
    return mirror.word(
      String(
        type.size === 4
          ? +view.getFloat32(address, true).toPrecision(7)
          : view.getFloat64(address, true),
      ),
    );
  const exact = wholeNumberAt(view, address, type);
  const value = Number(exact);
  if (type.kind === 'bool') return value !== 0;
  // A char that cannot be printed is being used as a small number.
  if (type.kind === 'char' && ((value >= 32 && value < 127) || value === 10))
    return String.fromCharCode(value);
  const name = type.names?.get(value);
  return name || !Number.isSafeInteger(value) ? mirror.word(name ?? String(exact)) : value;
}

export function textAt({ memory }: Mirror, address: number, length: number): string {
  return (
    memory.text(address, Math.min(length, LONGEST_TEXT)) +
    (length > LONGEST_TEXT ? `… (${length})` : '')
  );
}
