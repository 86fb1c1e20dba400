// A lead rests on one hand and the auction, and the real layout says little of it. So the layout is chosen last.
import {
  type Board,
  type Card,
  callerAt,
  cardIndex,
  holdingOf,
  isCard,
  parseDeal,
  rankOf,
  SUITS,
} from '@tenace/domain';
import { keepsAgreements } from '@tenace/robots';
import { sharedSolver, untilStopped } from '@tenace/solver';
import { requestAt, turnedToSouth } from '../boards.ts';
import { CARDS_SYSTEM, isBookAuction } from '../book.ts';
import type { Dropped, Mined } from '../mined.ts';
import { rated } from '../rating.ts';
import { type ConfirmedCard, confirmCard, SCREENED } from './confirm.ts';
import { type CardTurn, solverAt, tricksToFind, turnAt } from './sound-play.ts';
import { Tally } from './tally.ts';
import { temptingLeads } from './temptation.ts';

/** After so many layouts, a natural lead must be so far behind. */
const SCREEN = [
  [8, 0.08],
  [16, 0.14],
  [SCREENED, 0.17],
] as const;
/** For each layout. Some hands cost a hundred times as much to solve as others, and are no better as problems. */
const NODES = 35_000;

/** Without one of these, one lead is hardly ever far better than another. */
function hasClue({ board, known: { contract, held, trumps } }: CardTurn): boolean {
  const holdings = SUITS.filter((suit) => suit !== trumps).map((suit) => holdingOf(held, suit).map(rankOf).join(''));
  const hasPartnerActed = board.auction.some((call, at) => call !== 'Pass' && callerAt(board.dealer, at) === 'N');
  if (trumps === null) return hasPartnerActed || holdings.some((holding) => /^(AK.|KQ[JT].|QJ[T9]..)/.test(holding));
  const hasSingleton = holdings.some((holding) => holding.length === 1);
  return contract.level >= 5 || contract.risk !== '' || hasSingleton || hasPartnerActed;
}

/** The Beginner's lead if it is far behind another, or else a tempting lead that is far behind the Beginner's. */
function naturalLead(turn: CardTurn, tally: Tally): Card | Dropped {
  const [habit] = turn.habits;
  let better = turn.habits.filter((card) => card !== habit && keepsAgreements(turn.known, card));
  let worse = temptingLeads(turn);
  const { nodes } = sharedSolver();
  for (const [layouts, gap] of SCREEN) {
    const effort = { nodes: nodes + NODES * (layouts + SCREEN[0][0]) };
    if (!untilStopped(() => tally.solve([habit, ...better, ...worse], layouts, effort))) return 'slow to solve';
    better = better.filter((card) => tally.gap(card, habit).mean >= gap);
    worse = worse.filter((card) => tally.gap(habit, card).mean >= gap);
    if (better.length + worse.length === 0) return 'not clearly better';
  }
  return better.length > 0 ? habit : (worse[0] as Card);
}

/** The board's own deal if it rewards the answer, or else a sampled one that does, and that is bid the same way. */
function rewardingBoard(board: Board, natural: Card, { acceptable, evidence }: ConfirmedCard): Board | undefined {
  const sampled = evidence.trials.filter((trial) => trial.best < trial.natural).map(({ deal }) => parseDeal(deal));
  const rewards = (each: Board): boolean => {
    const turn = turnAt(each);
    const beats = (card: Card): boolean => solverAt(turn).canTake(tricksToFind(turn.known), cardIndex(card));
    return isBookAuction(each, CARDS_SYSTEM) && !beats(natural) && acceptable.every(beats);
  };
  return [board.deal, ...sampled].map((deal) => ({ ...board, deal })).find(rewards);
}

/** The auction must be over. */
export function mineLead(start: Board): Mined | Dropped {
  const turn = turnAt(turnedToSouth(start));
  if (!hasClue(turn)) return 'no clue';
  const tally = new Tally(requestAt(turn.board, CARDS_SYSTEM, 'screen'), SCREENED);
  const natural = naturalLead(turn, tally);
  if (!isCard(natural)) return natural;
  const found = confirmCard({ ...turn, system: CARDS_SYSTEM, natural, winners: turn.habits }, tally);
  if (typeof found === 'string') return found;
  const board = rewardingBoard(turn.board, natural, found);
  return board ? rated('lead', board, { systems: [CARDS_SYSTEM], natural, ...found }) : 'no deal rewards it';
}
