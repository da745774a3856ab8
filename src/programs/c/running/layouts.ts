/** Where libc++ keeps the elements of each container, on 32-bit WebAssembly. The compiler's version is pinned. */
import { alignmentOf, type Container } from '../types';
import type { Memory } from './memory';

/** A short string is kept inside its own twelve bytes. The last of them says which kind it is. */
export function stringAt(memory: Memory, address: number): [start: number, length: number] {
  const last = memory.bytes[address + 11];
  return last & 0x80 ? [memory.word(address), memory.word(address + 4)] : [address, last];
}

export function vectorAt(
  memory: Memory,
  address: number,
  stride: number,
): [start: number, length: number] {
  const start = memory.word(address);
  return [start, Math.floor((memory.word(address + 4) - start) / stride)];
}

/** A `vector<bool>`, whose length is in bits. */
export function bitsAt(memory: Memory, address: number): [start: number, length: number] {
  return [memory.word(address), memory.word(address + 4)];
}

export interface Elements {
  length: number;
  at(index: number): number;
}

function dequeAt(memory: Memory, address: number, stride: number): Elements {
  const perBlock = stride < 256 ? Math.floor(4096 / stride) : 16;
  const [blocks, first, length] = [4, 16, 20].map((offset) => memory.word(address + offset));
  return {
    length,
    at: (index) =>
      memory.word(blocks + 4 * Math.floor((first + index) / perBlock)) +
      ((first + index) % perBlock) * stride,
  };
}

/** The next node of a search tree. A node begins with its left child, its right child and its parent. */
function successor(memory: Memory, node: number): number {
  const MOST_LEVELS = 64;
  let next = memory.word(node + 4);
  for (let level = 0; level < MOST_LEVELS; level++) {
    if (next && !memory.word(next)) return next;
    if (next) next = memory.word(next);
    else if (memory.word(memory.word(node + 8)) === node) break;
    else node = memory.word(node + 8);
  }
  return memory.word(node + 8);
}

/** For each container of nodes: where it has its first node and its size, the bytes before a node's value, and the next node. */
const NODES = {
  list: {
    first: 4,
    size: 8,
    links: 8,
    next: (memory: Memory, node: number) => memory.word(node + 4),
  },
  hash: { first: 8, size: 12, links: 8, next: (memory: Memory, node: number) => memory.word(node) },
  tree: { first: 0, size: 8, links: 13, next: successor },
};

/** The addresses of the elements of a container that does not keep them side by side. */
export function elementsAt(memory: Memory, address: number, type: Container): Elements {
  if (type.kind === 'deque') return dequeAt(memory, address, type.element().size);
  const { first, size, links, next } = NODES[type.kind as keyof typeof NODES];
  const alignment = alignmentOf(type.element());
  const offset = Math.ceil(links / alignment) * alignment;
  const length = Math.min(memory.word(address + size), memory.bytes.length / 16);
  const found: number[] = [];
  for (
    let node = memory.word(address + first);
    node && found.length < length;
    node = next(memory, node)
  )
    found.push(node + offset);
  return { length: found.length, at: (index) => found[index] };
}
