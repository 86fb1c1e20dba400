/** UTF-16 is known by its byte-order mark, or else by the zero byte beside a first character such as `[` or `#`. */
export function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (isMarked) return new TextDecoder().decode(bytes);
    // As a stream, because Node's one-shot shortcut loses the dashes and quotes that Windows adds to Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A file's text: by byte-order mark, else strict UTF-8, else Latin-1. Every line ends in a line feed alone. */
export const decodeText = (bytes: Uint8Array): string => decodeBytes(bytes).replace(/\r\n?/g, '\n');
