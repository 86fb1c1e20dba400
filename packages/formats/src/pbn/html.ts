// BridgeComposer and Bridge Classroom style their text with HTML.

const element = (names: string): RegExp => new RegExp(`</?(?:${names})(?:[ /][^<>]{0,500})?>`, 'gi');

const LINE_BREAK = element('br|hr');
const BLOCK = element('p|div|center|blockquote|pre|h\\d|[ou]l|li|table|tr');
const CELL = element('t[dh]');
const INLINE = element('[abisu]|big|code|em|font|img|nobr|small|span|strike|strong|su[bp]|tbody|thead|tt');
/** Marks the edge of a block, so that several together make one line break. */
const EDGE = '\v';

export const withoutHtml = (text: string): string =>
  text
    .replace(INLINE, '')
    .replace(CELL, ' ')
    .replace(BLOCK, EDGE)
    .replace(/\v\s*/g, EDGE)
    .replace(LINE_BREAK, EDGE)
    // In a comment, a line that ends in a space would run on.
    .replace(/ {0,20}\v/g, '\n');
