import { MazeError, type Fault } from '../core/maze-error';
import { interpret, type Reading } from '../core/reading';
import type { Meaning } from '../core/reading/conventions';
import { assertReadable } from '../core/reading/limits';
import { sheetFromPixels } from '../core/reading/pixels';
import { sheetFromText, type Sheet } from '../core/reading/sheet';
import type { Values } from '../core/template';

/** A picture with more pixels than this would take over 250 MB to decode. */
const MOST_PIXELS = 2 ** 26;

export type Read = Reading & Pick<Sheet, 'symbols' | 'counts'>;

/** An error keeps only its message when it is posted, so a refusal is returned as data. */
export interface Refusal {
  problem: Fault;
  values: Values;
}

// Workers have this, and it follows a byte order mark, as Blob.text does not.
declare const FileReaderSync: new () => { readAsText(file: Blob): string };

async function sheetFromPicture(file: File): Promise<Sheet> {
  if (file.type !== 'image/png') throw new MazeError('photo');
  // A PNG gives its width and height at bytes 16 and 20.
  const header = new DataView(
    await new Blob([file.slice(0, 24), new Uint8Array(24)]).arrayBuffer(),
  );
  const isPng = header.getUint32(0) === 0x89504e47;
  if (isPng && header.getUint32(16) * header.getUint32(20) > MOST_PIXELS)
    throw new MazeError('hugePicture');
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new MazeError('brokenPicture');
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new MazeError('brokenPicture');
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return sheetFromPixels(context.getImageData(0, 0, width, height));
}

async function sheetFrom(input: string | File): Promise<Sheet> {
  if (typeof input === 'string') return sheetFromText(input);
  assertReadable(input.size);
  if (input.type.startsWith('image/')) return sheetFromPicture(input);
  return sheetFromText(new FileReaderSync().readAsText(input));
}

/** Reads a maze by the meanings given if they cover its symbols, or else by the best guess. */
export async function read(
  input: string | File,
  meanings?: Map<string, Meaning>,
): Promise<Read | Refusal> {
  try {
    const sheet = await sheetFrom(input);
    const legend = sheet.symbols.flatMap((symbol) => meanings?.get(symbol) ?? []);
    const given = legend.length === sheet.symbols.length ? { legend } : {};
    return { ...interpret(sheet, given), symbols: sheet.symbols, counts: sheet.counts };
  } catch (error) {
    if (error instanceof MazeError) return { problem: error.problem, values: error.values };
    throw error;
  }
}
