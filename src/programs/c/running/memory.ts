import { Ranges, type Range } from './ranges';

/** The stack comes first, and grows down towards the null pointer. It is as large as on Linux. */
export const STACK_SIZE = 8 * 2 ** 20;
export const MOST_MEMORY = 256 * 2 ** 20;
/** No address below this is ever in use. */
export const NULL_ZONE = 2 ** 16;

/** A variable, or what one call to the allocator gave. */
export interface Block extends Range {
  name?: string;
  /** Whether it is an array whose length is a variable. */
  isElastic?: boolean;
  isReadOnly?: boolean;
  isOnHeap?: boolean;
  isFreed?: boolean;
}

const decoder = new TextDecoder();

/** A running program's memory, and which parts of it are in use. */
export class Memory {
  readonly blocks = new Ranges<Block>();
  private readonly wasm: WebAssembly.Memory;
  private currentBytes = new Uint8Array();
  private currentView = new DataView(this.currentBytes.buffer);

  constructor(wasm: WebAssembly.Memory) {
    this.wasm = wasm;
  }

  get bytes(): Uint8Array {
    // It becomes empty when the memory grows.
    if (this.currentBytes.length === 0) {
      this.currentBytes = new Uint8Array(this.wasm.buffer);
      this.currentView = new DataView(this.wasm.buffer);
    }
    return this.currentBytes;
  }

  get view(): DataView {
    return this.bytes && this.currentView;
  }

  holds(address: number, size: number): boolean {
    return address >= NULL_ZONE && size >= 0 && address + size <= this.bytes.length;
  }

  /** A pointer or a size. It is 0 where there is no memory. */
  word(address: number): number {
    return this.holds(address, 4) ? this.view.getUint32(address, true) : 0;
  }

  /** The length of a C string. */
  lengthAt(address: number): number {
    return Math.max(this.bytes.indexOf(0, address) - address, 0);
  }

  text(address: number, length: number = this.lengthAt(address)): string {
    return decoder.decode(this.bytes.subarray(address, address + length));
  }
}
