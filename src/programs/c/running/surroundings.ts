/** A program's standard streams and its folder. */
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { bytesOf, WritableFile } from '../folders';

export interface Setting {
  stdin: string;
  files: Record<string, string>;
  args: string;
}

/** A path from the reader's own computer, such as D:\Maze.txt, stands for the file of that name. */
const keyOf = (path: string): string => path.replace(/.*[\\/]/, '').toLowerCase();

class Folder extends PreopenDirectory {
  /** The last file that was asked for and is not there. */
  missing?: string;
  readonly files = new Map<string, WritableFile>();

  override path_open(
    _: number,
    path: string,
    flags: number,
    rights: bigint,
    __: bigint,
    fdFlags: number,
  ): ReturnType<PreopenDirectory['path_open']> {
    const name = this.files.has(path)
      ? path
      : ([...this.files.keys()].find((name) => keyOf(name) === keyOf(path)) ?? path);
    if (flags & wasi.OFLAGS_CREAT && !this.files.has(name))
      this.files.set(name, new WritableFile([]));
    const file = this.files.get(name);
    if (file) return file.path_open(flags, rights, fdFlags);
    this.missing = path;
    return { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }
}

class Input extends OpenFile {
  onEnd = (): void => {};

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const read = super.fd_read(size);
    if (read.data.length === 0 && size > 0) this.onEnd();
    return read;
  }
}

export class Surroundings {
  readonly system: WASI;
  readonly input: Input;
  private readonly folder = new Folder('.', new Map());

  constructor({ stdin, files, args }: Setting, print: (text: string) => void) {
    // At a keyboard, the last line is ended too.
    this.input = new Input(new File(bytesOf(stdin.replace(/([^\n])$/, '$1\n'))));
    for (const [name, text] of Object.entries(files))
      this.folder.files.set(name, new WritableFile(bytesOf(text.replaceAll('\r\n', '\n'))));
    const [output, errors] = [new TextDecoder(), new TextDecoder()].map(
      (decoder) => new ConsoleStdout((bytes) => print(decoder.decode(bytes, { stream: true }))),
    );
    const words = [...args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
      ([word, double, single]) => double ?? single ?? word,
    );
    this.system = new WASI(['./maze', ...words], [], [this.input, output, errors, this.folder], {
      debug: false,
    });
  }

  get missingFile(): string | undefined {
    return this.folder.missing;
  }

  writtenFiles(): Record<string, string> {
    const written = [...this.folder.files].filter(([, { isWritten }]) => isWritten);
    return Object.fromEntries(
      written.map(([name, { data }]) => [
        name,
        new TextDecoder().decode(data.subarray(0, 2 ** 16)),
      ]),
    );
  }
}
