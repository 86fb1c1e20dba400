// How far a board in play has kept to a lesson's script.
import {
  type Board,
  type Card,
  type Contract,
  contractOf,
  holdingOf,
  isAuctionOver,
  type Move,
  PACK,
  playableCards,
  playersOf,
  rankValue,
  type Seat,
  seatOnTurn,
  sideOf,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import type { LessonBoard, Question } from './lesson.ts';

/** A point of the script that the board has reached. */
export interface Point {
  /** How many moves of the script come before it. */
  readonly at: number;
  /** How many moves of the board do. It differs once the pupil has reached the contract by other calls. */
  readonly step: number;
  readonly question: Question | undefined;
  /** The script's move, and the others that are right. Null where the script ends. */
  readonly due: Move | null;
  readonly accepted: readonly Move[];
  /** Undefined while the move is awaited. */
  readonly made: Move | undefined;
  /** Whether the script goes on after the move that was made. */
  readonly isKept: boolean;
}

const questionAt = ({ questions }: LessonBoard, at: number): Question | undefined =>
  questions.find(({ step }) => step === at);

function auctionPoints(script: LessonBoard, { auction }: Board): Point[] {
  const points: Point[] = [];
  const count = script.auction.length + Number(!isAuctionOver(script.auction));
  for (let at = 0; at < count; at++) {
    const [due, made, question] = [script.auction[at] ?? null, auction[at], questionAt(script, at)];
    points.push({ at, step: at, question, due, accepted: question?.accept ?? [], made, isKept: made === due });
    if (made !== due) break;
  }
  return points;
}

const HIGHEST_SPOT = 9;

/** Whether nothing is still out between two cards of one hand. */
function areEquals(one: Card, other: Card, held: readonly Card[], gone: readonly Card[]): boolean {
  const [low, high] = [rankValue(one), rankValue(other)].sort((a, b) => a - b) as [number, number];
  const between = holdingOf(PACK, suitOf(one)).filter((card) => rankValue(card) > low && rankValue(card) < high);
  return suitOf(one) === suitOf(other) && withoutCards(between, [...held, ...gone]).length === 0;
}

const areSpots = (one: Card, other: Card): boolean =>
  suitOf(one) === suitOf(other) && Math.max(rankValue(one), rankValue(other)) <= HIGHEST_SPOT;

/**
 * The pupil may play an equal card, another accepted answer or, where nothing is asked, another small card of the suit.
 * The two cards then change places in the rest of the script, which holds while the same hands are on turn.
 */
function playPoints(script: LessonBoard, board: Board, contract: Contract): Point[] {
  const scripted = playersOf(contract, script.play);
  const actual = [...playersOf(contract, board.played), seatOnTurn(board)];
  let cards = [...PACK];
  const standIn = (move: Move): Card => cards[PACK.indexOf(move as Card)] as Card;
  const points: Point[] = [];
  for (let count = 0; count <= script.play.length; count++) {
    const [at, step] = [script.auction.length + count, board.auction.length + count];
    const [planned, made, question] = [script.play[count], board.played[count], questionAt(script, at)];
    if (!planned) return [...points, { at, step, question, due: null, accepted: [], made, isKept: false }];
    const [due, accepted] = [standIn(planned), (question?.accept ?? []).map(standIn)];
    if (scripted[count] !== actual[count]) break;
    const hand = board.deal[actual[count] as Seat];
    const [before, gone] = [board.played.slice(0, count), board.played.slice(0, count - (count % 4))];
    const legal = playableCards(withoutCards(hand, before), before.slice(gone.length));
    if (!legal.includes(due)) break;
    // A defender's choice among equals is a signal, and may be the very thing that is asked.
    const isExact = question !== undefined && sideOf(script.seat) !== sideOf(contract.declarer);
    const isAlike = (card: Card, each: Card): boolean =>
      card === each || (!isExact && areEquals(card, each, hand, gone));
    const right = legal.filter((card) => [due, ...accepted].some((each) => isAlike(card, each)));
    const isKept = made !== undefined && (right.includes(made) || (!question && areSpots(made, due)));
    points.push({ at, step, question, due, accepted: withoutCards(right, [due]), made, isKept });
    if (!made || !isKept) break;
    cards = cards.map((card) => (card === due ? made : card === made ? due : card));
  }
  return points;
}

/** In order. The script's play is taken up whenever its contract is reached, by whatever calls. */
export function pointsReached(script: LessonBoard, board: Board): Point[] {
  const [planned, reached] = [contractOf(script), contractOf(board)];
  const isSame = (['level', 'strain', 'declarer'] as const).every((term) => planned?.[term] === reached?.[term]);
  return [...auctionPoints(script, board), ...(reached && isSame ? playPoints(script, board, reached) : [])];
}

/** The point at which the board stands, unless it has left the script. */
export function pointAwaited(script: LessonBoard, board: Board): Point | undefined {
  return pointsReached(script, board).find(({ step }) => step === board.auction.length + board.played.length);
}

export const isRightAt = ({ due, accepted }: Point, move: Move): boolean => move === due || accepted.includes(move);
