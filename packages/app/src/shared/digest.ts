// A page on plain HTTP has no `crypto.subtle`. Stored ids hold these digests, so their form never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const hexDigest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const base64urlDigest = (text: string): string =>
  btoa(String.fromCharCode(...sha256(utf8ToBytes(text))))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace('=', '');
