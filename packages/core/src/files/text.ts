import { problemsError } from '../errors';

/** A file's text, or its bytes. */
export type FileData = string | Uint8Array;

/** The most characters or bytes that a content file may have, unless its parser says otherwise. */
export const MOST_CHARACTERS = 5_000_000;

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file's text with `\n` line ends and no byte order mark. Bytes may be UTF-8, marked UTF-16 or Windows-1252. */
export function readText(data: FileData, what: string, limit = MOST_CHARACTERS): string {
  const fail = (message: string): never => {
    throw problemsError('badContent', what, [{ path: '', message }]);
  };
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) fail('Expected text or bytes.');
  if (data.length > limit) fail(`The file is over the limit of ${limit} characters.`);
  const text = typeof data === 'string' ? data : decode(data);
  if (text.includes('\0')) fail('This is not UTF-8 text. Save it as UTF-8, or pass its bytes.');
  if (text.trim() === '') fail('The file is empty.');
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
}
