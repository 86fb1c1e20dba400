import {
  type BoardComment,
  bySeat,
  type Call,
  type CallNote,
  type Card,
  type Contract,
  callerAt,
  contractOf,
  dealerOfBoard,
  displayCall,
  displayCard,
  displayContract,
  formatContract,
  getOpeningLeader,
  type Hand,
  InputError,
  isAuctionOver,
  lastBid,
  PACK,
  SEAT_NAMES,
  type Seat,
  scoreNS,
  seatAfter,
  sideOf,
  type Vulnerability,
  validateCall,
  validateCard,
  vulnerabilityOfBoard,
  winningIndex,
  withoutCards,
} from '@tenace/domain';
import type { FileRecord, TableResult } from './entry.ts';
import { formatRecordedDeal, type Setting, unknownSeats } from './setting.ts';
import { known, tidyLine, tidyLines } from './text.ts';

/** The line that a reader has reached, for the message if it fails there. */
export interface Cursor {
  line: number;
}

type Terms = Omit<Contract, 'declarer'>;

const nameOf = (terms: Terms | null): string => (terms ? displayContract(terms) : 'passed out');

/** Follows one table's record move by move, for every format, and throws an InputError at the first fault. */
export class Recorder {
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly auction: Call[] = [];
  readonly play: Card[] = [];
  results: readonly TableResult[] = [];
  /** Stands only when the contract and the tricks do not give a score. */
  statedScore: number | null = null;

  readonly #board: number | null;
  readonly #setting: Setting;
  readonly #held: Record<Seat, Card[]>;
  readonly #alerts = new Map<number, { alert: boolean; texts: string[] }>();
  readonly #comments: BoardComment[] = [];
  /** Undefined while unknown; null when passed out. */
  #terms: Terms | null | undefined;
  #declarer: Seat | null = null;
  #leader: Seat | null = null;
  #trick: Card[] = [];
  #won = 0;
  #tricks: number | null = null;

  constructor(board: number | null, setting: Setting) {
    this.#board = board;
    this.#setting = setting;
    const { deal } = setting;
    // Unknown hands share the cards that are left.
    const rest = unknownSeats(deal).length > 0 ? withoutCards(PACK, Object.values(deal).flat()) : [];
    this.#held = bySeat((seat) => (deal[seat].length > 0 ? [...deal[seat]] : rest));
    this.dealer = setting.dealer ?? dealerOfBoard(board ?? 1);
    this.vul = setting.vul ?? vulnerabilityOfBoard(board ?? 1);
  }

  get contract(): Contract | null {
    return (this.#terms && this.#declarer && { ...this.#terms, declarer: this.#declarer }) || null;
  }

  get isPassedOut(): boolean {
    return this.#terms === null;
  }

  /** Passes beyond the end of the auction are a common slip, and change nothing. */
  call(call: Call): void {
    if (call === 'Pass' && isAuctionOver(this.auction)) return;
    const verdict = validateCall(this.auction, call);
    if (!verdict.valid) {
      const caller = SEAT_NAMES[callerAt(this.dealer, this.auction.length)];
      throw new InputError(`${caller} cannot call ${displayCall(call)}. ${verdict.error}`);
    }
    this.auction.push(call);
    if (!isAuctionOver(this.auction)) return;
    const contract = contractOf(this);
    this.#terms = contract;
    this.#declarer = contract?.declarer ?? null;
  }

  allPass(): void {
    while (!isAuctionOver(this.auction)) this.call('Pass');
  }

  /** Alerts or explains the latest call. */
  explain(alert: boolean, text: string = ''): void {
    const index = this.auction.length - 1;
    const words = tidyLine(text);
    if (index < 0 || (!alert && !words)) return;
    const note = this.#alerts.get(index) ?? { alert, texts: [] };
    note.alert ||= alert;
    if (words) note.texts.push(words);
    this.#alerts.set(index, note);
  }

  comment(text: string, after: number = Number.POSITIVE_INFINITY): void {
    const words = tidyLines(text);
    if (words) this.#comments.push({ after: Math.min(after, this.auction.length + this.play.length), text: words });
  }

  /** The contract that the file states. A finished auction must agree. */
  stateContract(terms: Terms | null): void {
    if (!isAuctionOver(this.auction)) this.#terms = terms;
    else if (formatContract(terms) !== formatContract(this.contract)) {
      throw new InputError(
        `The contract is given as ${nameOf(terms)}, but by the auction it is ${nameOf(this.contract)}.`,
      );
    }
  }

  stateDeclarer(seat: Seat): void {
    if (this.#terms === null) return;
    if (this.#declarer && this.#declarer !== seat) {
      throw new InputError(
        `Declarer is given as ${SEAT_NAMES[seat]}, but the auction makes ${SEAT_NAMES[this.#declarer]} declarer.`,
      );
    }
    this.#declarer = seat;
  }

  /** Whose card is due. Play that follows a bid shows that the closing passes were left out. */
  turn(): Seat {
    if (this.#terms === undefined && lastBid(this.auction)) this.allPass();
    if (!this.#terms || !this.#declarer) throw new InputError('Cards are played, but there is no contract.');
    this.#leader ??= getOpeningLeader(this.#declarer);
    return seatAfter(this.#leader, this.#trick.length);
  }

  heldOnTurn(): Hand {
    return this.#held[this.turn()];
  }

  card(card: Card): void {
    if (this.play.length === 52) throw new InputError(`${displayCard(card)} is played after the last trick.`);
    const seat = this.turn();
    const held = this.#held[seat];
    const verdict = validateCard(seat, held, this.#setting.deal[seat].length > 0 ? this.#trick : [], card);
    if (!verdict.valid) {
      const cause = this.play.includes(card) ? 'It has already been played.' : verdict.error;
      const trick = Math.floor(this.play.length / 4) + 1;
      throw new InputError(`${SEAT_NAMES[seat]} cannot play ${displayCard(card)} at trick ${trick}. ${cause}`);
    }
    held.splice(held.indexOf(card), 1);
    this.play.push(card);
    if (this.#trick.push(card) < 4) return;
    const { strain, declarer } = this.contract as Contract;
    this.#leader = seatAfter(seat, 1 + winningIndex(this.#trick, strain));
    if (sideOf(this.#leader) === sideOf(declarer)) this.#won++;
    this.#trick = [];
    if (this.play.length === 52) this.#tricks = this.#won;
  }

  /** Declarer's total, from a claim or a result. The play so far must allow it. */
  stateTricks(tricks: number): void {
    if (this.#terms === null) return;
    const most = this.#won + 13 - Math.floor(this.play.length / 4);
    if (!Number.isInteger(tricks) || tricks < this.#won || tricks > most) {
      const allowed = most === this.#won ? `gives ${most}` : `allows ${this.#won} to ${most}`;
      throw new InputError(`Declarer is said to take ${tricks} tricks, but the play ${allowed}.`);
    }
    if (this.#terms) this.#tricks = tricks;
  }

  #score(): number | null {
    if (this.#terms === null) return 0;
    return this.contract && this.#tricks !== null ? scoreNS(this.contract, this.vul, this.#tricks) : this.statedScore;
  }

  record(): FileRecord {
    const alerts = [...this.#alerts].map(
      ([index, { alert, texts }]): CallNote => ({ index, alert, text: texts.join(' ') }),
    );
    return {
      board: this.#board,
      dealer: this.dealer,
      vul: this.vul,
      deal: formatRecordedDeal(this.#setting.deal),
      auction: [...this.auction],
      contract: this.#terms === undefined ? null : formatContract(this.#terms),
      declarer: this.#declarer,
      play: [...this.play],
      tricks: this.#tricks,
      score_ns: this.#score(),
      ...this.#setting.notes,
      ...known({ alerts, comments: this.#comments.toSorted((a, b) => a.after - b.after), results: this.results }),
    };
  }
}
