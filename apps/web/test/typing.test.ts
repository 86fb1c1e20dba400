import { paragraphsOf } from '@tenace/lessons';
import { expect, test } from 'vitest';
import { withEmphasis, withSymbol } from '../src/teach/editor/typing.ts';

/** Brackets mark the selection. */
const typed = (marked) => ({
  text: marked.replace(/[[\]]/g, ''),
  from: marked.indexOf('['),
  to: marked.indexOf(']') - 1,
});

test.each([
  ['Hold[ up ]now', 'Hold *[up]* now'],
  ['Lead the ♠[]K.', 'Lead the *[♠K]*.'],
  ['Hold *u[]p* now', 'Hold [up] now'],
  ['Hold [*up*] now', 'Hold [up] now'],
  ['Hold []', 'Hold *[]*'],
  ['[one\n\ntwo *more* words]', '*[one*\n\n*two more words]*'],
])('emphasis makes %j into %j', (before, after) => {
  expect(withEmphasis(typed(before))).toEqual(typed(after));
});

test('the stars are those that a lesson reads, and a symbol replaces the selection', () => {
  expect(paragraphsOf(withEmphasis(typed('[Duck \n]')).text)).toEqual([[{ text: 'Duck', isStressed: true }]]);
  expect(withSymbol(typed('4[S].'), '♠')).toEqual(typed('4♠[].'));
});
