import { lowest, suitOf } from './cards';
import { HISTORY, HISTORY_SIZE, leadThatJustWorked, workedWithShape } from './history';
import { noteLead, notePosition, noteSuit, wantsProbe } from './host';
import * as Row from './lead-rows';
import { nodes, search } from './search';
import { beginTrial, isTrial, undoTrial } from './table';
import { LEADER, playCard, tricksLeft } from './trick';

// Only in the kernel that `npm run train:solver` builds, where PROBING is defined.

const SAVED_HISTORY: usize = memory.data(isDefined(PROBING) ? HISTORY_SIZE : 1);

/** Tells the host whether each lead works, and at what cost. Each starts from what the search knew at this point. */
export function probe(trick: usize, cards: u64, need: i32): void {
  if (isTrial || !wantsProbe(tricksLeft(trick))) return;
  memory.copy(SAVED_HISTORY, HISTORY, HISTORY_SIZE);
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const history = Row.historyRow(card, workedWithShape(trick, LEADER), leadThatJustWorked(trick));
    const before = nodes;
    beginTrial();
    playCard(trick, LEADER, card);
    const works = search(trick, 1, need);
    undoTrial();
    memory.copy(HISTORY, SAVED_HISTORY, HISTORY_SIZE);
    noteLead(
      suitOf(card),
      Row.rankRow(trick, card),
      Row.neighboursRow(trick, card),
      history,
      works,
      u32(nodes - before),
    );
  }
  for (let suit = 0; suit < 4; suit++) {
    const top = Row.topThreeRow(trick, suit);
    noteSuit(top, Row.nextTwoRow(trick, suit), Row.ourLengthsRow(trick, suit), Row.theirLengthsRow(trick, suit));
  }
  notePosition(Row.needRow(need), Row.spareRow(trick, need));
}
