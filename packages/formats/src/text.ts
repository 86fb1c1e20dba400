import { decodeHTMLStrict } from 'entities/decode';

// PBN and LIN have no way to quote some characters, so those are written as HTML writes them: &#124; for a bar.

export const entityOf = (character: string): string => `&#${character.codePointAt(0)};`;

/** `unsafe` is a global pattern that matches single characters. */
export const escapeText = (text: string, unsafe: RegExp): string =>
  text.replace(/&(?=#|\w{1,32};)/g, entityOf).replace(unsafe, entityOf);

export const unescapeText = (text: string): string =>
  text.replace(/&#(\d{1,6});|&#?\w{1,32};/g, (entity, code?: string) =>
    code ? String.fromCodePoint(Number(code)) : decodeHTMLStrict(entity),
  );

/** Control characters could drive a terminal, and half a surrogate pair cannot be encoded. */
export const tidyLine = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** A name or a title, cut to what a PBN tag can hold. */
export const tidyName = (text: string): string => tidyLine(text.slice(0, 200));

export const tidyLines = (text: string): string => text.split('\n').map(tidyLine).join('\n').trim();

type Known<T> = { [Key in keyof T]?: NonNullable<T[Key]> };

const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

/** The fields that say something. */
export const known = <T extends object>(fields: T): Known<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Known<T>;

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

const PLAIN_SIGNS: Readonly<Record<string, string>> = {
  ...{ '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C', '–': '-', '—': '-', '−': '-' },
  ...{ '‘': "'", '’': "'", '“': '"', '”': '"', '…': '...', '≤': '<=', '≥': '>=' },
};

/** Spells out the suit symbols and the punctuation that Latin-1 lacks. */
export const withPlainSigns = (text: string): string =>
  text.replace(/[\u2000-\u27ff]/g, (sign) => PLAIN_SIGNS[sign] ?? sign);
