import {
  checkPlay,
  contractOf,
  displayCard,
  formatDeal,
  getPartner,
  highCardPoints,
  holdingOf,
  parseDeal,
  progressOf,
  SEATS,
  SUITS,
  seededRandom,
  shuffled,
  sortCards,
  tricksNeeded,
  withoutCards,
} from '@tenace/domain';
import { paragraphsOf } from '@tenace/lessons';
import { describe, expect, it } from 'vitest';
import { explanationOf, loadProblems, promptOf, unpackLine } from '../src/index.ts';

const problems = await loadProblems();

function hiddenSeats(problem) {
  const dummy = problem.play.length > 0 && getPartner(contractOf(problem).declarer);
  return SEATS.filter((seat) => seat !== 'S' && seat !== dummy);
}

/** Each count of one kind, with the real deal. */
const countsOf = (kind) =>
  problems.flatMap((problem) =>
    problem.findings.counts
      .filter(({ of }) => of === kind)
      .map((count) => ({ ...count, problem, deal: parseDeal(problem.deal) })),
  );

/** One suit as the trick began: each hand's cards, and how many of the highest are declarer's or dummy's. */
function suitAtStart({ problem: { play }, deal }, suit) {
  const gone = play.slice(0, play.length - (play.length % 4));
  const [N, E, S, W] = SEATS.map((seat) => holdingOf(withoutCards(deal[seat], gone), suit));
  const theirs = sortCards([...N, ...E, ...S, ...W]).findIndex((card) => E.includes(card) || W.includes(card));
  return { N, E, S, W, masters: theirs < 0 ? N.length + S.length : theirs };
}

const idsWhere = (counts, isFalse) => {
  expect(counts.length).toBeGreaterThan(0);
  return counts.filter(isFalse).map(({ problem }) => problem.id);
};

describe('what the shipped explanations count', () => {
  it('has the right cards out, and in the right hand', () => {
    const isFalse = ({ problem, deal, suit, cards, top, seat }) => {
      const out = holdingOf(
        withoutCards(
          (seat ? [seat] : hiddenSeats(problem)).flatMap((each) => deal[each]),
          problem.play,
        ),
        suit,
      );
      return out.length !== cards || top.some((card, at) => card !== out[at]);
    };
    expect(idsWhere(countsOf('unseen'), isFalse)).toEqual([]);
  });

  it('has top tricks that no defender can beat in their suit', () => {
    const isFalse = (count) =>
      SUITS.some((suit, at) => {
        const { N, E, S, W, masters } = suitAtStart(count, suit);
        const [longest, tricks] = [Math.max(N.length, S.length), count.bySuit[at]];
        return (
          tricks < Math.min(masters, longest) ||
          tricks > (masters >= Math.max(E.length, W.length) ? longest : Math.min(masters, longest))
        );
      });
    expect(idsWhere(countsOf('top-tricks'), isFalse)).toEqual([]);
  });

  it('has a loser where the defenders hold the top card, and none that a top card covers', () => {
    const isFalse = (count) =>
      SUITS.some((suit, at) => {
        const cards = suitAtStart(count, suit);
        const uncovered = Math.max(0, cards[count.seat].length - cards.masters);
        return count.bySuit[at] > uncovered || (cards.masters === 0 && uncovered > 0 && count.bySuit[at] === 0);
      });
    expect(idsWhere(countsOf('losers'), isFalse)).toEqual([]);
  });

  it('has the lengths that were dealt', () => {
    expect(
      idsWhere(countsOf('length'), ({ deal, seat, suit, least }) => holdingOf(deal[seat], suit).length < least),
    ).toEqual([]);
  });

  it("says that partner's points follow only when they are what is left of 40", () => {
    const sum =
      /Declarer's[^.]* (\d+)–(\d+) points\..* began with (\d+) points, so partner began with about (\d+)–(\d+)/;
    const sums = problems.map((problem) => explanationOf(problem).text.match(sum)).filter(Boolean);
    expect(sums.length).toBeGreaterThan(20);
    for (const [text, least, most, seen, ...left] of sums)
      expect(left.map(Number), text).toEqual([most, least].map((points) => Math.max(0, 40 - seen - points)));
  });

  it('calls a range of points usual only if it is', () => {
    const counts = countsOf('points');
    const outside = idsWhere(
      counts,
      ({ deal, seat, span }) => highCardPoints(deal[seat]) < span[0] || highCardPoints(deal[seat]) > span[1],
    );
    expect(outside.length / counts.length).toBeLessThan(0.15);
  });
});

describe('the shipped explanations', () => {
  it('show a legal line on which the natural card fails, and one on which the best succeeds', () => {
    for (const problem of problems.filter(({ skill }) => skill !== 'bidding')) {
      const contract = contractOf(problem);
      const ends = problem.findings.lines.map(unpackLine).map((line) => {
        const play = [...problem.play, ...line];
        checkPlay(parseDeal(problem.deal), contract, play);
        const needed = contract.declarer === 'S' ? tricksNeeded(contract) : 14 - tricksNeeded(contract);
        return [line[0], play.length, progressOf(contract, play).won.NS >= needed];
      });
      expect(ends, problem.id).toEqual([
        [problem.acceptable[0], 52, true],
        [problem.natural, 52, false],
      ]);
    }
  });

  it('stay the same when the hidden cards are moved, as do the questions', () => {
    const random = seededRandom(1);
    for (const problem of problems) {
      const [deal, seats] = [parseDeal(problem.deal), hiddenSeats(problem)];
      const pool = shuffled(
        withoutCards(
          seats.flatMap((seat) => deal[seat]),
          problem.play,
        ),
        random,
      );
      const hands = seats.map((seat) => [
        seat,
        deal[seat].map((card) => (problem.play.includes(card) ? card : pool.pop())),
      ]);
      const moved = { ...problem, deal: formatDeal({ ...deal, ...Object.fromEntries(hands) }) };
      expect([promptOf(moved), explanationOf(moved).text]).toEqual([promptOf(problem), explanationOf(problem).text]);
    }
  });

  it('are whole sentences, with the answer stressed and not in the question', () => {
    for (const problem of problems) {
      const { text, layout } = explanationOf(problem);
      const prompt = promptOf(problem);
      for (const paragraph of [prompt, ...text.split('\n\n'), layout.text]) {
        expect(paragraph, problem.id).toMatch(/^\*?[A-Z1-7].*[.?]\*?$/);
        expect(paragraph, problem.id).not.toMatch(/undefined|null|NaN| {2}| [.,]|\. [a-z]/);
      }
      const stressed = paragraphsOf(text)
        .flat()
        .filter(({ isStressed }) => isStressed);
      expect(stressed, problem.id).toHaveLength(1);
      if (problem.skill === 'bidding') continue;
      expect(stressed[0].text).toContain(displayCard(problem.acceptable[0]));
      for (const card of problem.acceptable) expect(prompt).not.toContain(displayCard(card));
    }
  });
});
