import { ConsoleStdout, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';
import { folderOf, type Contents } from '../folders';

export interface ToolResult {
  /** What it wrote to the file "-", if it succeeded. */
  output?: Uint8Array<ArrayBuffer>;
  messages: string;
}

/** Runs `clang` or `wasm-ld` in a folder that holds these files. */
export type Toolchain = (command: string[], files: Contents) => Promise<ToolResult>;

/** Clang writes its text a word at a time, so a write has to cost next to nothing. */
class Collector {
  private bytes = new Uint8Array(2 ** 16);
  private length = 0;

  add(memory: Uint8Array, from: number, count: number): void {
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + count));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    for (let at = 0; at < count; at++) this.bytes[this.length++] = memory[from + at];
  }

  all(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(0, this.length);
  }
}

/** `llvm` is one WASI program that holds every tool. `system` is a tar of its headers and libraries. */
export function toolchainOf(
  llvm: WebAssembly.Module,
  system: ArrayBuffer,
  headers: Contents,
): Toolchain {
  const shipped = parseTar(system).flatMap(({ name, type, data }): [string, Uint8Array][] =>
    type === 'file' ? [[name, data ?? new Uint8Array()]] : [],
  );
  const usr = folderOf([...shipped, ...headers]);

  return async (command, files) => {
    const root = new PreopenDirectory('/', folderOf(files).contents.set('usr', usr));
    // As terminals, so that LLVM does not seek in them. What is written to them goes to `fd_write` below.
    const streams = [0, 1, 2].map(() => new ConsoleStdout(() => {}));
    const system = new WASI(['llvm', ...command], [], [...streams, root], { debug: false });
    const [output, messages] = [new Collector(), new Collector()];
    let [bytes, words] = [new Uint8Array(), new Uint32Array()];

    function fd_write(fd: number, parts: number, count: number, written: number): number {
      // They become empty when the memory grows.
      if (bytes.length === 0) {
        const { buffer } = system.inst.exports.memory;
        [bytes, words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
      }
      let total = 0;
      for (let part = parts / 4; count-- > 0; part += 2) {
        (fd === wasi.FD_STDOUT ? output : messages).add(bytes, words[part], words[part + 1]);
        total += words[part + 1];
      }
      words[written / 4] = total;
      return wasi.ERRNO_SUCCESS;
    }

    const instance = await WebAssembly.instantiate(llvm, {
      wasi_snapshot_preview1: { ...system.wasiImport, fd_write },
    });
    const status = system.start(instance as Parameters<WASI['start']>[0]);
    return {
      output: status === 0 ? output.all() : undefined,
      messages: new TextDecoder().decode(messages.all()),
    };
  };
}
