import type { Random } from '@tenace/domain';

const WORDS_AT_ONCE = 4096;
const words = new Uint32Array(WORDS_AT_ONCE);
let used: number = WORDS_AT_ONCE;

/** 48 bits from the system's cryptographic generator. */
export const cryptographicRandom: Random = () => {
  if (used === WORDS_AT_ONCE) {
    crypto.getRandomValues(words);
    used = 0;
  }
  return ((words[used++] as number) * 2 ** 16 + ((words[used++] as number) >>> 16)) / 2 ** 48;
};
