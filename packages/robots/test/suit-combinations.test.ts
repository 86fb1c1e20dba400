import { seatView } from '@tenace/domain';
import { expect, test } from 'vitest';
import { expertCard } from '../src/index.ts';
import { ask } from './positions.ts';
import { SUIT_COMBINATIONS } from './suit-combinations.ts';

test.each(SUIT_COMBINATIONS)('$name', ({ board, right }) => {
  expect(right).toContain(expertCard(ask(seatView(board, 'S'), { samples: 48 })));
});
