import { contractOf } from './auction.ts';
import { type Board, resultOf } from './board.ts';
import { isVulnerable, type Vulnerability } from './boards.ts';
import type { Strain } from './calls.ts';
import { type Hand, holdingOf, rankOf, rankValue } from './cards.ts';
import { GAME_POINTS, gameBonus, scoreParts } from './scoring.ts';
import { bySide, otherSide, SEATS, type Seat, type Side, seatAfter, sideOf } from './seats.ts';

/** The modes that are scored on a We/They sheet. */
export type SheetMode = 'rubber' | 'chicago';

/** Only `tricks` goes below the line. */
export const ENTRY_KINDS = [
  'tricks',
  'overtricks',
  'undertricks',
  'doubled',
  'slam',
  'honours',
  'game',
  'part-score',
  'rubber',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface SheetEntry {
  readonly board: number;
  readonly side: Side;
  readonly kind: EntryKind;
  readonly points: number;
}

type BySide = Readonly<Record<Side, number>>;

export interface ScoreSheet {
  readonly above: readonly SheetEntry[];
  /** One list for each game. The last is the game in progress, and may be empty. */
  readonly below: readonly (readonly SheetEntry[])[];
  readonly games: BySide;
  /** The deals that were played: a passed-out one does not count. */
  readonly deals: number;
  readonly over: boolean;
}

export const CHICAGO_DEALS = 4;

const BLANK_SHEET: ScoreSheet = { above: [], below: [[]], games: { NS: 0, EW: 0 }, deals: 0, over: false };

export const pointsOf = (entries: readonly SheetEntry[]): BySide =>
  bySide((side) => entries.reduce((sum, entry) => sum + (entry.side === side ? entry.points : 0), 0));

export const entriesOf = ({ above, below }: Pick<ScoreSheet, 'above' | 'below'>): SheetEntry[] => [
  ...below.flat(),
  ...above,
];

/** Each side's points towards the game in progress. */
export const partScoreOf = ({ below }: ScoreSheet): BySide => pointsOf(below.at(-1) ?? []);

/** Honours count only when they are in one hand. */
function honoursIn(hand: Hand, strain: Strain): number {
  if (strain === 'NT') return hand.filter((card) => rankOf(card) === 'A').length === 4 ? 150 : 0;
  const held = holdingOf(hand, strain).filter((card) => rankValue(card) >= 10).length;
  return held === 5 ? 150 : held === 4 ? 100 : 0;
}

function afterDeal(mode: SheetMode, sheet: ScoreSheet, board: Board): ScoreSheet {
  const result = resultOf(board);
  if (!result?.contract || result.tricks === null) return sheet;
  const { contract, tricks } = result;
  const side = sideOf(contract.declarer);
  const vulnerable = isVulnerable(board.vul, contract.declarer);
  const parts = scoreParts(contract, vulnerable, tricks);
  const entry = (kind: EntryKind, points: number, to: Side = side): SheetEntry[] =>
    points > 0 ? [{ board: board.board, side: to, kind, points }] : [];

  const inProgress = [...(sheet.below.at(-1) ?? []), ...entry('tricks', parts.trickPoints)];
  const game = pointsOf(inProgress)[side] >= GAME_POINTS;
  const games = { ...sheet.games, [side]: sheet.games[side] + Number(game) };
  const deals = sheet.deals + 1;
  const over = mode === 'rubber' ? games[side] === 2 : deals === CHICAGO_DEALS;

  function bonus(): SheetEntry[] {
    if (mode === 'rubber') return over ? entry('rubber', games[otherSide(side)] === 0 ? 700 : 500) : [];
    if (game) return entry('game', gameBonus(vulnerable));
    return over && parts.trickPoints > 0 ? entry('part-score', 100) : [];
  }

  return {
    above: [
      ...sheet.above,
      ...entry('overtricks', parts.overtricks),
      ...entry('undertricks', parts.penalty, otherSide(side)),
      ...entry('doubled', parts.insult),
      ...entry('slam', parts.slamBonus),
      ...SEATS.flatMap((seat) => entry('honours', honoursIn(board.deal[seat], contract.strain), sideOf(seat))),
      ...bonus(),
    ],
    below: [...sheet.below.slice(0, -1), inProgress, ...(game ? [[]] : [])],
    games,
    deals,
    over,
  };
}

/** A board that is still in play adds nothing, so the sheet gives no honours away. */
export function scoreSheet(mode: SheetMode, boards: readonly Board[], before: ScoreSheet = BLANK_SHEET): ScoreSheet {
  const above = [...before.above];
  let sheet = before;
  for (const board of boards) {
    // Gathered here, or a long rubber's entries would be copied once for each board.
    sheet = afterDeal(mode, { ...sheet, above: [] }, board);
    above.push(...sheet.above);
  }
  return { ...sheet, above };
}

/** What each side adds if a rubber stops here: 300 for the only game, and 100 for the only part-score. */
export function unfinishedBonus(sheet: ScoreSheet): BySide {
  if (sheet.over) return { NS: 0, EW: 0 };
  const only = (count: BySide, side: Side): number => Number(count[side] > 0 && count[otherSide(side)] === 0);
  return bySide((side) => 300 * only(sheet.games, side) + 100 * only(partScoreOf(sheet), side));
}

/** In a rubber, a side that has won a game is vulnerable. At Chicago: nobody, the dealer's side twice, then both. */
export function vulnerabilityOn(mode: SheetMode, { games, deals }: ScoreSheet, dealer: Seat): Vulnerability {
  if (mode === 'chicago') return deals === 0 ? 'None' : deals === CHICAGO_DEALS - 1 ? 'All' : sideOf(dealer);
  if (games.NS > 0) return games.EW > 0 ? 'All' : 'NS';
  return games.EW > 0 ? 'EW' : 'None';
}

/** The deal passes to the left, except that at Chicago a passed-out deal is redealt by the same dealer. */
export const dealerAfter = (mode: SheetMode, board: Board): Seat =>
  mode === 'chicago' && !contractOf(board) ? board.dealer : seatAfter(board.dealer, 1);
