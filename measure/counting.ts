// How often the counting coach's suggestions are true, and what a count costs. See docs/counting.md.
import { bidOut, explainAuction } from '@tenace/bidding';
import { countHands } from '@tenace/coach/counting';
import {
  afterMove,
  chooserOf,
  type GameState,
  highCardPoints,
  holdingOf,
  isUserTurn,
  phaseOf,
  type Seat,
  SUITS,
  seatView,
  tableView,
} from '@tenace/domain';
import { baselineCard, systemsOf } from '@tenace/robots';
import { dealBoard } from '@tenace/table';

const BOARDS = 200;

const systems = systemsOf({});
const tallies = { 'Range of points': [0, 0], 'All four lengths': [0, 0], 'Honour placed': [0, 0] };
const costs: number[] = [];

function tally(name: keyof typeof tallies, isTrue: boolean): void {
  const [right = 0, all = 0] = tallies[name];
  tallies[name] = [right + Number(isTrue), all + 1];
}

const isWithin = (value: number, [least, most]: readonly [number, number]): boolean => value >= least && value <= most;

function check(state: GameState): void {
  const [meanings, start] = [explainAuction(systems, state), process.cpuUsage()];
  const { certain, suggested } = countHands(tableView(state), meanings);
  costs.push(process.cpuUsage(start).user / 1000);
  for (const [place, { seat, hcp, lengths, holds }] of suggested.hands.entries()) {
    const hand = state.deal[seat];
    tally('Range of points', isWithin(highCardPoints(hand), hcp));
    tally(
      'All four lengths',
      SUITS.every((suit) => isWithin(holdingOf(hand, suit).length, lengths[suit])),
    );
    for (const card of holds)
      if (highCardPoints([card]) > 0 && !certain.hands[place]?.holds.includes(card))
        tally('Honour placed', hand.includes(card));
  }
}

for (let number = 1; number <= BOARDS; number++) {
  const board = dealBoard(number, 'counting', Math.random);
  let state: GameState = { ...board, auction: bidOut(systems, board), userPosition: 'S' };
  while (phaseOf(state) === 'play') {
    if (isUserTurn(state)) check(state);
    state = afterMove(state, baselineCard(seatView(state, chooserOf(state) as Seat)));
  }
}

for (const [name, [right = 0, all = 0]] of Object.entries(tallies))
  console.log(`${name}: true in ${((100 * right) / all).toFixed(1)}% of ${all}`);
const mean = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
console.log(`${costs.length} counts, each ${mean.toFixed(1)} ms of processor time on average`);
