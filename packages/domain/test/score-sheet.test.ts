import { describe, expect, test } from 'vitest';
import {
  allSteps,
  compare,
  dealerAfter,
  entriesOf,
  parseBoard,
  parsingMovement,
  partScoreOf,
  pointsOf,
  scoreSheet,
  totalOf,
  unfinishedBonus,
  vulnerabilityOn,
} from '../src/index.ts';

const parseMovement = (records) => allSteps(parsingMovement(records));

const NO_HONOURS = 'N:AKQ2.J92.T83.765 J93.T83.765.AKQ2 T84.765.AKQ2.J93 765.AKQ4.J94.T84';
/** North has five spade honours, and West four in hearts. */
const HONOURS = 'N:AKQJT.92.T83.765 932.T83.765.AKQ2 84.7654.AKQ2.J93 765.AKQJ.J94.T84';
const EAST_HAS_THE_ACES = 'N:KQJ2.J92.T83.765 A93.A83.A76.AKQ2 T84.765.KQ52.J93 765.KQT4.J94.T84';

/** Each line is "contract declarer tricks", or "Pass". Gives the sheet, and each deal's dealer and vulnerability. */
function play(mode, lines, deals = {}) {
  const boards = [];
  const terms = [];
  let dealer = 'N';
  for (const line of lines) {
    const [contract, declarer, tricks] = line.split(' ');
    const vul = vulnerabilityOn(mode, scoreSheet(mode, boards), dealer);
    const before = Array(('NESW'.indexOf(declarer ?? dealer) - 'NESW'.indexOf(dealer)) & 3).fill('Pass');
    const [bid, ...doubles] = contract.split(/(?=X)/);
    const auction = [...before, bid, ...['X', 'XX'].slice(0, doubles.length), 'Pass', 'Pass', 'Pass'];
    const number = boards.length + 1;
    const board = parseBoard({ board: number, dealer, vul, deal: deals[number] ?? NO_HONOURS, auction });
    boards.push(tricks ? { ...board, claimed: Number(tricks) } : board);
    terms.push(`${dealer} ${vul}`);
    dealer = dealerAfter(mode, board);
  }
  const sheet = scoreSheet(mode, boards);
  const written = (entries) => entries.map(({ side, points, kind }) => `${side} ${points} ${kind}`);
  return {
    sheet,
    terms,
    above: written(sheet.above),
    below: sheet.below.map(written),
    total: pointsOf(entriesOf(sheet)),
  };
}

describe('rubber', () => {
  test('a three-game rubber', () => {
    const lines = ['2H S 10', '2D E 8', '1NT N 7', '4SX N 8', 'Pass', '3C W 9', '2SX E 9', '6NT S 13'];
    const { sheet, terms, above, below, total } = play('rubber', lines);
    expect(terms).toEqual(['N None', 'E None', 'S None', 'W NS', 'N NS', 'E NS', 'S NS', 'W All']);
    // East-West's first 40 is cut off by the game, so their 3♣ is only a part-score.
    expect(below).toEqual([
      ['NS 60 tricks', 'EW 40 tricks', 'NS 40 tricks'],
      ['EW 60 tricks', 'EW 120 tricks'],
      ['NS 190 tricks'],
      [],
    ]);
    expect(above).toEqual([
      'NS 60 overtricks',
      'EW 500 undertricks',
      'EW 100 overtricks',
      'EW 50 doubled',
      'NS 30 overtricks',
      'NS 750 slam',
      'NS 500 rubber',
    ]);
    expect(total).toEqual({ NS: 1630, EW: 870 });
    expect(sheet.over).toBe(true);
    expect(unfinishedBonus(sheet)).toEqual({ NS: 0, EW: 0 });
  });

  test('two games to none earn 700', () => {
    expect(play('rubber', ['3NT E 9', '4H W 10']).total).toEqual({ NS: 0, EW: 920 });
  });

  test('overtricks do not count towards game', () => {
    const { sheet } = play('rubber', ['1S N 13']);
    expect([partScoreOf(sheet), sheet.games]).toEqual([
      { NS: 30, EW: 0 },
      { NS: 0, EW: 0 },
    ]);
  });

  test.each([
    ['4S N 9', HONOURS, ['EW 50 undertricks', 'NS 150 honours']],
    ['2H S 8', HONOURS, ['EW 100 honours']],
    ['1NT S 7', HONOURS, []],
    ['1NT S 7', EAST_HAS_THE_ACES, ['EW 150 honours']],
    ['1S S 7', EAST_HAS_THE_ACES, []],
    // Still in play.
    ['4S N', HONOURS, []],
  ])('honours in %s', (line, deal, above) => {
    expect(play('rubber', [line], { 1: deal }).above).toEqual(above);
  });

  test.each([
    [['3NT N 9'], { NS: 300, EW: 0 }],
    [['3NT N 9', '2S E 8'], { NS: 300, EW: 100 }],
    [['2S E 8', '3NT N 9'], { NS: 300, EW: 0 }],
    [['3NT N 9', '3NT E 9', '1C N 7'], { NS: 100, EW: 0 }],
    [['1C N 7', '1C E 7'], { NS: 0, EW: 0 }],
  ])('unfinished after %j', (lines, bonus) => {
    expect(unfinishedBonus(play('rubber', lines).sheet)).toEqual(bonus);
  });
});

describe('Chicago', () => {
  test('four deals, with one redealt', () => {
    const lines = ['2S N 8', 'Pass', '4H E 11', '2H S 8', '1D W 7'];
    const { sheet, terms, above, total } = play('chicago', lines);
    expect(terms).toEqual(['N None', 'E EW', 'E EW', 'S NS', 'W All']);
    // The game wiped out North-South's first 60, so their second makes no game.
    expect(above).toEqual(['EW 30 overtricks', 'EW 500 game', 'EW 100 part-score']);
    expect(total).toEqual({ NS: 120, EW: 770 });
    expect([play('chicago', lines.slice(0, 4)).sheet.over, sheet.over]).toEqual([false, true]);
  });

  test('part-scores add up to game, which is paid by the vulnerability of the deal that makes it', () => {
    const { above } = play('chicago', ['2S N 8', '2D S 8', '1NT N 7', '2H S 8']);
    expect(above).toEqual(['NS 300 game', 'NS 500 game']);
  });
});

describe('duplicate', () => {
  test('an IMP match (Law 78B)', () => {
    const scores = [
      [620, 170],
      [-100, 620],
      [420, 430],
      [-110, -140],
    ];
    const boards = scores.map(([here, there]) => compare('imps', 'NS', here, [there]));
    expect(boards.map(({ points }) => points)).toEqual([10, -12, 0, 1]);
    expect(totalOf(boards).points).toBe(-1);
    expect(compare('imps', 'EW', 620, [170]).points).toBe(-10);
    expect(compare('imps', 'NS', 620, [170, 650]).points).toBe(4.5);
  });

  test('a traveller with ties (Law 78A)', () => {
    const scores = [450, 420, 420, 420, 170, 0, -50, -50];
    const column = (side) => scores.map((score, at) => compare('matchpoints', side, score, scores.toSpliced(at, 1)));
    expect(column('NS').map(({ points }) => points)).toEqual([14, 10, 10, 10, 6, 4, 1, 1]);
    expect(column('EW').map(({ points }) => points)).toEqual([0, 4, 4, 4, 8, 10, 13, 13]);
    expect(totalOf(column('NS').slice(0, 2))).toEqual({ points: 24, top: 28 });
  });

  test("the records of a deal that have results are its field, scored by the board's vulnerability", () => {
    const sets = parseMovement([
      { board: 2, deal: HONOURS, auction: ['Pass', '4S', 'Pass', 'Pass', 'Pass'], tricks: 10, names: { N: 'Open' } },
      { board: 2, deal: NO_HONOURS },
      { deal: HONOURS, contract: '3NTX', declarer: 'N', tricks: 8 },
      { deal: HONOURS, score_ns: 90 },
      { deal: HONOURS, contract: 'Pass' },
      { deal: HONOURS, contract: '4S', declarer: 'N' },
    ]);
    expect(sets.map(({ field }) => field.map((table) => table.score_ns))).toEqual([[620, -200, 90, 0], []]);
    expect(sets[0].field[0]).toMatchObject({ contract: '4S', declarer: 'S', names: { N: 'Open' } });
    expect(sets.map(({ board }) => board)).toMatchObject([{ board: 1, vul: 'NS', auction: [] }, { board: 2 }]);
    expect(() => parseMovement([{ deal: HONOURS }, { deal: HONOURS, contract: '8S' }])).toThrow(/^Record 2: .*8S/);
  });
});
