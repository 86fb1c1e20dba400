import { chooserOf, isVulnerable, parseCalls, parseDeal, parseHand } from '@tenace/domain';
import { loadProblems } from '@tenace/problems';
import { describe, expect, it } from 'vitest';
import { dealtBoard, positionOf, requestAt, turnedToSouth } from '../src/boards.ts';
import { confirmCall } from '../src/calls/confirm.ts';
import { isOddNotrump } from '../src/calls/mine-calls.ts';
import { BlindPlay, dealOf } from '../src/cards/blind-play.ts';
import { confirmCard, screen } from '../src/cards/confirm.ts';
import { turnAt } from '../src/cards/sound-play.ts';
import { Tally } from '../src/cards/tally.ts';
import { ratingOf } from '../src/rating.ts';
import { recheck } from '../src/recheck.ts';
import { withRecords } from '../src/ship.ts';

const boardWith = (deal, auction, play = '') => ({
  board: 3,
  dealer: 'S',
  vul: 'All',
  deal: parseDeal(deal),
  auction: parseCalls(auction),
  played: play.split(' ').filter(Boolean),
});

function outcomeOf(board, natural, winners) {
  const candidate = { ...turnAt(board), system: 'sayc', natural, winners };
  const { tally, isAhead } = screen(candidate);
  return isAhead ? confirmCard(candidate, tally) : 'not clearly better';
}

it('turns a board so that the chooser is South, with the same hand and vulnerability', () => {
  for (let number = 1; number <= 16; number++) {
    const board = { ...dealtBoard(number), auction: ['1C', '1D'].slice(0, number % 3) };
    const turned = turnedToSouth(board);
    expect(chooserOf(turned)).toBe('S');
    expect(turned.deal.S).toEqual(board.deal[chooserOf(board)]);
    expect(isVulnerable(turned.vul, 'S')).toBe(isVulnerable(board.vul, chooserOf(board)));
  }
});

it('rates a problem higher for each robot that fails it', () => {
  const ratings = [
    { baseline: 1, mcts: 1, expert: 1 },
    { baseline: 0, mcts: 1, expert: 1 },
    { baseline: 0, mcts: 0.5, expert: 1 },
    { baseline: 0, mcts: 0, expert: 1 },
    { baseline: 0, mcts: 0, expert: 0 },
  ].map(ratingOf);
  for (const [at, rating] of ratings.slice(1).entries()) expect(rating).toBeGreaterThan(ratings[at]);
  expect(ratings[2]).toBe(1500);
});

describe('a card', () => {
  // The grand slam needs two tricks from the hearts, and West has played low.
  const CASHED = 'DJ D2 D5 DA DK D8 D3 D6 DQ D9 D4 D7 SA S8 S2 S5 SK S9 S3 S6 SQ ST S4 S7 H2 H7';
  const finesse = boardWith(
    'N:432.AQ3.432.J432 765.JT9.765.T987 AKQJ.42.AKQ.AKQ5 T98.K8765.JT98.6',
    '7NT P P P',
    CASHED,
  );

  it('is kept when it is right on the odds, and the same on other layouts', () => {
    const found = outcomeOf(finesse, 'HA', ['HQ']);
    expect(found.acceptable).toEqual(['HQ']);
    expect(found.evidence.makes[0]).toBeGreaterThan(found.evidence.makes[1] + 0.2);
    const problem = { ...positionOf('declarer', finesse), systems: ['sayc'] };
    expect(recheck({ ...problem, acceptable: ['HQ'], natural: 'HA' }, 1, 1)).toEqual({ best: 'HQ', isKept: true });
    expect(recheck({ ...problem, acceptable: ['HA'], natural: 'HQ' }, 1, 1)).toEqual({ best: 'HQ', isKept: false });
  });

  it('is dropped when it is against the odds, even if it is said to win as the cards lie', () => {
    expect(outcomeOf(finesse, 'HQ', ['HA'])).toBe('not clearly better');
  });

  it('gets no credit for a two-way finesse that is still to be guessed', () => {
    const deal = 'N:5432.KT3.432.432 76.987.765.JT985 AKQJ.AJ2.AKQ.AKQ T98.Q654.JT98.76';
    const board = boardWith(deal, '7NT P P P', 'DJ D2 D5 DA');
    const request = requestAt(board, 'sayc', 'test');
    const tally = new Tally(request, 16).solve(['DK'], 16);
    const play = new BlindPlay(turnAt(board), request);
    const failures = tally.trials.filter(({ layout }) => !play.succeeds(dealOf(layout.dealt), 'DK'));
    expect(tally.success('DK')).toBeCloseTo(1);
    expect(failures.length).toBeGreaterThan(2);
  });
});

describe('a call', () => {
  const board = {
    ...boardWith('N:K92.43.AKJ872.KQ AJ.965.T53.JT742 QT83.JT87.Q.A865 7654.AKQ2.964.93', 'P P P 1D P 1H P 3D P'),
    dealer: 'E',
  };

  it('is kept when the tempting one clearly loses', () => {
    const found = confirmCall({ board, best: '3NT', natural: 'Pass' }, 'sayc', true);
    expect(found.acceptable[0]).toBe('3NT');
    expect(found.evidence.real.map(({ contract }) => contract.strain)).toEqual(['NT', 'D']);
  });

  it('is added to the set once, and not when its deal already has a problem', async () => {
    const set = (await loadProblems()).slice(0, 3);
    const found = confirmCall({ board, best: '3NT', natural: 'Pass' }, 'sayc', false);
    const solvers = { baseline: 1, mcts: 1, expert: 1 };
    const mined = { ...positionOf('bidding', board), ...found, systems: ['sayc'], natural: 'Pass', solvers };
    const grown = withRecords(set, [mined, mined, { ...mined, vul: 'None' }]);
    expect(grown).toHaveLength(4);
    expect(grown).toEqual(expect.arrayContaining([...set, expect.objectContaining({ deal: mined.deal, vul: 'All' })]));
  });

  it('is never notrump with a void or a six-card major', async () => {
    const hands = ['KJ854..KJ752.K42', 'AQ9.Q98762.A.J53', '742.AJ.A7.A97632'].map(parseHand);
    expect(hands.map((hand) => isOddNotrump(hand, '3NT'))).toEqual([true, true, false]);
    const isOdd = ({ deal, acceptable }) => acceptable.some((call) => isOddNotrump(parseDeal(deal).S, call));
    expect((await loadProblems()).filter(isOdd)).toEqual([]);
  });

  it('is dropped when the real deal does not reward it', () => {
    expect(confirmCall({ board, best: 'Pass', natural: '3NT' }, 'sayc', true)).toBe('the real deal does not reward it');
  });
});
