// How the course is written down. The pupil sits South. In any text or call, {this|that} gives SAYC's, then Acol's.
import {
  type Auction,
  bySeat,
  type Card,
  formatDeal,
  type Move,
  parseDeal,
  type Seat,
  sortCards,
} from '@tenace/domain';
import type { LessonBoard, Note, Question } from '@tenace/lessons';

export type Edition = 'sayc' | 'acol';

interface Asked {
  /** The script's move, then any others that are right. */
  readonly answers: string;
  readonly prompt: string;
  readonly reason: string;
}

/** Moves with spaces between them, a question, or a note. */
type Line = string | Asked | { readonly text: string };

export const ask = (prompt: string, answers: string, reason: string): Line => ({ prompt, answers, reason });

export const say = (text: string): Line => ({ text });

export interface WrittenBoard {
  readonly deal: string;
  /** Two cards that change places in Acol's edition, to suit its weak notrump. */
  readonly weak?: readonly [Card, Card];
  readonly dealer: Seat;
  /** Such as "3NT by S". */
  readonly contract: string;
  readonly before: string;
  /** The calls that the words depend on. The system makes the rest. */
  readonly bidding?: readonly Line[];
  /** With `play`, the pupil sits down after the auction and these cards. */
  readonly played?: string;
  readonly play?: readonly Line[];
  readonly after: string;
}

/** What a lesson's words may say of the pupil's system. */
export type Agreement = 'notrump' | 'majors' | 'leads';

export interface WrittenLesson {
  readonly states: readonly Agreement[];
  readonly pages: readonly string[];
  readonly boards: readonly WrittenBoard[];
}

function weakDeal({ deal, weak }: WrittenBoard): string {
  if (!weak) return deal;
  const [[one, other], hands] = [weak, parseDeal(deal)];
  const exchanged = (card: Card): Card => (card === one ? other : card === other ? one : card);
  return formatDeal(bySeat((seat) => sortCards(hands[seat].map(exchanged))));
}

export function inEdition(written: WrittenLesson, edition: Edition): WrittenLesson {
  const worded = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(/\{(.*?)\|(.*?)\}/gs, edition === 'sayc' ? '$1' : '$2') : value;
  const boards = written.boards.map((board) => (edition === 'acol' ? { ...board, deal: weakDeal(board) } : board));
  return JSON.parse(JSON.stringify({ ...written, boards }, worded));
}

const movesIn = (text: string): Move[] => text.split(' ').filter(Boolean) as Move[];

interface Script {
  readonly moves: Move[];
  readonly notes: Note[];
  readonly questions: Question[];
}

/** `from` moves come before the lines. */
export function scriptIn(lines: readonly Line[] = [], from: number = 0): Script {
  const script: Script = { moves: [], notes: [], questions: [] };
  for (const line of lines) {
    const step = from + script.moves.length;
    if (typeof line === 'string') script.moves.push(...movesIn(line));
    else if ('text' in line) script.notes.push({ step, text: line.text });
    else {
      const [due, ...accept] = movesIn(line.answers);
      script.questions.push({ step, prompt: line.prompt, accept, reason: line.reason });
      script.moves.push(due as Move);
    }
  }
  return script;
}

export function boardWith(written: WrittenBoard, auction: Auction): LessonBoard {
  const { deal, dealer, before, after, played = '' } = written;
  const [bidding, play] = [scriptIn(written.bidding), scriptIn([played, ...(written.play ?? [])], auction.length)];
  return {
    deal,
    dealer,
    vul: 'None',
    seat: 'S',
    auction,
    play: play.moves as Card[],
    start: written.play ? auction.length + movesIn(played).length : 0,
    before,
    notes: [...bidding.notes, ...play.notes],
    questions: [...bidding.questions, ...play.questions],
    after,
  };
}
