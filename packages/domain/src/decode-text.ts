import { analyse } from 'chardet';

const SLICE_BYTES = 65_536;

/** The start of a file, then each later run of bytes beyond ASCII with the byte that ends it: the rest tells nothing. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= SLICE_BYTES) return bytes;
  const sample = new Uint8Array(2 * SLICE_BYTES);
  sample.set(bytes.subarray(0, SLICE_BYTES));
  let length = SLICE_BYTES;
  for (let at = SLICE_BYTES; at < bytes.length && length < sample.length; at++) {
    if (((bytes[at] as number) | (bytes[at - 1] as number)) > 0x7f) sample[length++] = bytes[at] as number;
  }
  return sample.subarray(0, length);
}

/** Bridge files hold too little prose to tell one code page from another, so only a sure finding of Unicode counts. */
export const encodingOf = (bytes: Uint8Array): string =>
  analyse(sampleOf(bytes)).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80)?.name ??
  'windows-1252';

/** A slice at a time, because millions of replacements in one string take hundreds of megabytes. */
export function* decodedSlices(bytes: Uint8Array, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);
  // As a stream, also because Node's one-shot shortcut loses the dashes and quotes that Windows adds to Latin-1.
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    yield decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true });
}

/** A file's text, from UTF-8, UTF-16 with its byte-order mark, or Latin-1. Every line ends in a line feed alone. */
export function decodeText(bytes: Uint8Array): string {
  const slices: string[] = [];
  let afterReturn = false;
  for (const slice of decodedSlices(bytes, encodingOf(bytes))) {
    // UTF-16 without its mark has a zero byte beside each Latin letter, and no text of ours has any other.
    const text = slice.split('\0').join('');
    slices.push((afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?/).join('\n'));
    afterReturn = text.endsWith('\r');
  }
  return slices.join('');
}
