import {
  afterMove,
  type Board,
  beats,
  type Card,
  type Contract,
  cardIndex,
  contractOf,
  GAME_POINTS,
  getPartner,
  holdingOf,
  rankValue,
  suitOf,
  trickPointsOf,
  tricksNeeded,
  trumpsOf,
} from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import { isOpeningLead, type Knowledge } from '@tenace/robots';
import { dealtBoard, likelyTricks, positionOf, turnedToSouth } from '../boards.ts';
import { bidByRule } from '../book.ts';
import type { Count, Mined } from '../mined.ts';
import { solversOf } from '../rating.ts';
import { type Candidate, confirmCard, screen } from './confirm.ts';
import { type CardTurn, solverAt, soundCard, tricksToFind, turnAt, withSignal } from './sound-play.ts';

const SYSTEM = 'sayc';
/** Later than this, there is too little left to play. */
const LAST_TRICK = 8;
const MOST_CALLS = 18;
/** The first tricks cost ten times as much to solve as the rest. */
const EARLY_TRICKS = 2;
/** On one board in so many, a suit part-score is played, easy problems are looked for, and so are early ones. */
const ONE_IN = { partScore: 5, easy: 3, early: 2 } as const;
/** When more of the cards than this succeed, the natural one is a mere blunder. */
const MOST_WINNERS = 0.8;
/** In tricks, from halfway between making and failing. */
const CLOSE = 1.1;
const JACK = 11;

const skillAt = (known: Knowledge): Skill => (isOpeningLead(known) ? 'lead' : known.declaring ? 'declarer' : 'defence');

/** A contract that people would reach too, and that one trick is likely to decide. */
function isWorthPlaying(board: Board, contract: Contract): boolean {
  const { deal, auction } = board;
  const trumps = trumpsOf(contract.strain);
  const fit = trumps && holdingOf([...deal[contract.declarer], ...deal[getPartner(contract.declarer)]], trumps).length;
  if (auction.length > MOST_CALLS || auction.includes('XX') || (fit ?? 13) < (contract.level > 2 ? 8 : 7)) return false;
  if (trumps && trickPointsOf(contract) < GAME_POINTS && board.board % ONE_IN.partScore !== 0) return false;
  return Math.abs(likelyTricks(board, contract) - (tricksNeeded(contract) - 0.5)) <= CLOSE;
}

/** From length or from touching honours, or a short side suit against trumps. */
function isTemptingLead({ held, trumps }: Knowledge, card: Card): boolean {
  const holding = holdingOf(held, suitOf(card));
  if (suitOf(card) === trumps) return false;
  return (
    holding.length >= 4 || (trumps !== null && holding.length <= 2) || (holding.length === 3 && rankValue(card) >= JACK)
  );
}

/** Where the Beginner is right, what may tempt a person: the next suit to lead, or the other end of the holding. */
function temptationAt({ known, habits }: CardTurn): Card | undefined {
  const [habit] = habits;
  if (isOpeningLead(known)) return habits.slice(1, 3).find((card) => isTemptingLead(known, card));
  const { cards } = known.current;
  const [high, low] = [known.legal[0], known.legal.at(-1)] as [Card, Card];
  const isChoice = cards.length === 1 || (cards.length === 2 && known.declaring);
  if (!isChoice || suitOf(high) !== suitOf(cards[0] as Card) || rankValue(high) < JACK) return undefined;
  if (!cards.every((card) => beats(high, card, known.contract.strain))) return undefined;
  return cards.length === 1 && habit !== low ? low : high;
}

/** Null unless the natural card fails as the cards lie, and a few others succeed. */
function candidateAt(turn: CardTurn): Candidate | null {
  const { board, known, habits } = turn;
  const solver = solverAt(turn);
  const succeeds = (card: Card): boolean => solver.canTake(tricksToFind(known), cardIndex(card));
  if (habits.length === 1 || !solver.canTake(tricksToFind(known))) return null;
  const isEasy = succeeds(habits[0]);
  const natural = isEasy ? (isOpeningLead(known) || board.board % ONE_IN.easy === 0) && temptationAt(turn) : habits[0];
  if (!natural || succeeds(natural)) return null;
  const winners = habits.filter(succeeds);
  if (winners.length > MOST_WINNERS * habits.length) return null;
  return { ...turnAt(turnedToSouth(board)), system: SYSTEM, natural, winners };
}

/**
 * Bids a board by rule and plays it by habit, until a problem in one of `skills` turns up. A habit that throws a
 * trick away is put right, unless it is as good as any on what its player can see.
 */
export function minePlay(number: number, skills: readonly Skill[], count: Count): Mined | null {
  let board = bidByRule(dealtBoard(number), SYSTEM);
  const contract = contractOf(board);
  if (!contract || !isWorthPlaying(board, contract)) return null;

  const cards = skills.some((skill) => skill === 'declarer' || skill === 'defence') ? 4 * LAST_TRICK : 1;
  while (board.played.length < cards) {
    const turn = turnAt(board);
    const skill = skillAt(turn.known);
    const isDear = skill !== 'lead' && turn.known.finished.length < EARLY_TRICKS && number % ONE_IN.early !== 0;
    const candidate = skills.includes(skill) && !isDear ? candidateAt(turn) : null;
    let card = skill === 'lead' ? turn.habits[0] : soundCard(turn);
    if (candidate) {
      const { natural, winners } = candidate;
      const { tally, isAhead } = screen(candidate);
      const found = isAhead ? confirmCard(candidate, tally) : 'not clearly better';
      count(skill, typeof found === 'string' ? found : 'kept');
      if (typeof found !== 'string') {
        const problem = { ...positionOf(skill, candidate.board), systems: [SYSTEM], natural, ...found };
        return { ...problem, board: number, solvers: solversOf(problem) };
      }
      if (skill !== 'lead') card = isAhead ? tally.bestOf(winners) : turn.habits[0];
    }
    board = afterMove(board, withSignal(turn, card));
  }
  return null;
}
