/** Files in memory, as a WASI program sees them. The compiler and the reader's program both use these. */
import { Directory, File, OpenFile } from '@bjorn3/browser_wasi_shim';
import { Stopped } from '../limits';

const LARGEST_FILE = 64 * 2 ** 20;

/** Room is made by doubling, since an unbuffered program writes a byte or two at a time. */
class OpenForWriting extends OpenFile {
  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    const old = this.file.data;
    (this.file as WritableFile).isWritten = true;
    const end = Number(this.file_pos) + data.length;
    if (end > LARGEST_FILE) throw new Stopped('memory');
    if (end > old.length) {
      const fits = old.byteOffset === 0 && end <= old.buffer.byteLength;
      this.file.data = new Uint8Array(fits ? old.buffer : new ArrayBuffer(2 * end), 0, end);
      if (!fits) this.file.data.set(old);
    }
    return super.fd_write(data);
  }
}

export class WritableFile extends File {
  isWritten = false;

  override path_open(
    flags: number,
    rights: bigint,
    fdFlags: number,
  ): ReturnType<File['path_open']> {
    const { ret, fd_obj: opened } = super.path_open(flags, rights, fdFlags);
    return { ret, fd_obj: Object.assign(new OpenForWriting(this), { file_pos: opened.file_pos }) };
  }
}

export type Contents = Iterable<[path: string, content: string | Uint8Array]>;

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

export function folderOf(contents: Contents): Directory {
  const files: [string, File | Directory][] = [];
  const folders = new Map<string, [string, string | Uint8Array][]>();
  for (const [path, content] of contents) {
    const [, folder, rest] = /^([^/]+)\/(.+)$/.exec(path) ?? [];
    if (!folder) files.push([path, new File(bytesOf(content), { readonly: true })]);
    else if (!folders.get(folder)?.push([rest, content])) folders.set(folder, [[rest, content]]);
  }
  for (const [name, inner] of folders) files.push([name, folderOf(inner)]);
  return new Directory(files);
}
