import { analyse } from 'chardet';

/** Bridge files hold too little prose to tell one code page from another, so only a sure finding of Unicode counts. */
export const encodingOf = (bytes: Uint8Array): string =>
  analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80)?.name ?? 'windows-1252';

/** A file's text, from UTF-8, UTF-16 with its byte-order mark, or Latin-1. Every line ends in a line feed alone. */
export const decodeText = (bytes: Uint8Array): string =>
  // As a stream, because Node's one-shot shortcut loses the dashes and quotes that Windows adds to Latin-1.
  new TextDecoder(encodingOf(bytes))
    .decode(bytes, { stream: true })
    // UTF-16 without its mark has a zero byte beside each Latin letter, and no text of ours has any other.
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n');
