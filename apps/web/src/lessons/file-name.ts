/** Letters and digits of any language, which every system takes in a file's name. */
export const fileNameOf = (title: string, ending: string): string =>
  `${title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'lesson'}.${ending}`;
