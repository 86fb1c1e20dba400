import { parseDeal } from '@tenace/domain';
import { BLANK_LESSON, BLANK_SCRIPT } from '@tenace/lessons';
import { describe, expect, it } from 'vitest';
import { checkLessonBoard } from '../src/index.ts';
import { withRemedy } from '../src/lessons/findings.ts';

const words = (text) => text.split(' ').filter(Boolean);

/** South deals, and the question is at the script's last move. */
function boardOf(deal, calls, cards = '', more = {}) {
  const [auction, play] = [words(calls), words(cards)];
  const question = { step: auction.length + play.length - 1, prompt: '', accept: [], reason: '' };
  return { ...BLANK_SCRIPT, deal, dealer: 'S', vul: 'None', auction, play, questions: [question], ...more };
}

const check = (board, more = {}) => checkLessonBoard({ ...BLANK_LESSON, board, ...more });
const kinds = (findings) => findings.map(({ kind }) => kind);

// South has six top tricks in 3NT, and must hold up the ♥A while driving out East's ♦A.
const FIVE_THREE = 'N:K42.73.QJT93.Q54 T765.Q95.A5.J976 AQ3.A64.K82.AK32 J98.KJT82.764.T8';
const FOUR_FOUR = 'N:K42.73.QJT93.Q54 T76.Q952.A5.J976 AQ3.A64.K82.AK32 J985.KJT8.764.T8';
const ACE_WITH_WEST = 'N:K42.73.QJT93.Q54 T765.Q95.75.J976 AQ3.A64.K82.AK32 J98.KJT82.A64.T8';
const GAME = '2NT Pass 3NT Pass Pass Pass';
const SECOND_DUCK = 'HJ H3 HQ H4 H9 H6';

describe("a lesson's calls", () => {
  it("gives the system's call for any seat, and offers to accept it where the pupil is asked", () => {
    const board = boardOf(FIVE_THREE, '1C 2C', '', { questions: [{ step: 0, accept: [] }] });
    const [south, west] = check(board);
    expect(south).toMatchObject({ kind: 'off-system', step: 0, moves: ['2NT'] });
    expect(south.text).toMatch(/^The system would not choose South's 1♣\. 2NT is the system's call\./);
    expect(withRemedy(board, south.remedy).questions[0].accept).toEqual(['2NT']);
    expect(west).toMatchObject({ step: 1, moves: ['Pass'] });
    expect(west.remedy).toBeUndefined();
  });
});

describe("a lesson's cards", () => {
  it('finds nothing where the best card alone succeeds', () => {
    expect(check(boardOf(FIVE_THREE, GAME, SECOND_DUCK))).toEqual([]);
  });

  it('warns of an answer that is not best, whether or not it works', () => {
    const [fails, works] = [FIVE_THREE, FOUR_FOUR].map((deal) => check(boardOf(deal, GAME, 'HJ H3 H5 H4 HT H7 H9 HA')));
    expect(kinds(fails)).toEqual(['not-best', 'fails']);
    expect(works).toEqual([fails[0]]);
    expect(works[0].text).toMatch(/^On what the pupil can see, playing the ♥A is not best\. Playing the ♥6 makes 3NT/);
  });

  it('offers to accept a card that is as good', () => {
    const board = boardOf(FIVE_THREE, GAME, 'HJ H3 HQ H4');
    const findings = check(board);
    expect(findings).toMatchObject([{ kind: 'as-good', moves: ['H6'] }]);
    expect(check(withRemedy(board, findings[0].remedy))).toEqual([]);
  });

  it('offers a swap of hidden cards after which the wrong line fails, and always the same one', () => {
    const board = boardOf(FOUR_FOUR, GAME, SECOND_DUCK);
    const findings = check(board);
    expect(findings).toMatchObject([{ kind: 'also-succeeds', moves: ['HA'], remedy: { kind: 'swap' } }]);
    expect(check(board)).toEqual(findings);
    const mended = withRemedy(board, findings[0].remedy);
    const { N, S } = parseDeal(board.deal);
    expect(parseDeal(mended.deal)).toMatchObject({ N, S });
    expect(check(mended)).toEqual([]);
  });

  it('counts tricks where the contract cannot be made, and mends that layout too', () => {
    const board = boardOf(ACE_WITH_WEST, GAME, SECOND_DUCK);
    const [finding] = check(board);
    expect(finding.text).toMatch(/^The ♥A is marked wrong, but as the cards lie it takes 8 tricks too\./);
    expect(check(withRemedy(board, finding.remedy))).toEqual([]);
  });

  it('says nothing of a winner that is cashed before the right play', () => {
    const board = boardOf(FIVE_THREE, GAME, `${SECOND_DUCK} HT H7 HK S2 H5 HA DK`);
    expect(check(board).flatMap(({ moves }) => moves)).not.toContain('SA');
  });
});
