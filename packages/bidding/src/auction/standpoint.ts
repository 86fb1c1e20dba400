import {
  type Auction,
  type Bid,
  bidIndex,
  type Call,
  GAME_POINTS,
  isBid,
  LEVELS,
  type Level,
  levelOf,
  STRAINS,
  type Strain,
  type Suit,
  strainOf,
  trickPointsOf,
  validateCall,
} from '@tenace/domain';
import type { RuleCondition } from '@tenace/rules';
import type { HandFact } from '../facts/hand-facts.ts';
import { ANY_HAND, type HandSet, type Spread } from '../inference/hand-set.ts';
import { hcpChancesBeside } from '../inference/shared-pack.ts';
import type { Settings } from '../packs/settings.ts';

/** Weakest first. */
export const FORCINGS = ['sign-off', 'none', 'invitational', 'round', 'game'] as const;
export type Forcing = (typeof FORCINGS)[number];

/** A call that has been made, and what the table took from it. */
export interface Reading {
  readonly call: Call;
  /** The ids of the rules that can have chosen it; none when the system gives it no meaning. */
  readonly rules: readonly string[];
  /** The likeliest first. */
  readonly purposes: readonly string[];
  /** What the call is, such as `takeout` or `control`. */
  readonly kinds: readonly string[];
  /** The suit that it sets as trumps. */
  readonly agrees: Suit | undefined;
  /** The hand passes at least one of these. */
  readonly needs: readonly RuleCondition[];
  readonly alert: boolean;
  readonly forcing: Forcing;
  /** What the caller can hold, given this call and their earlier ones. */
  readonly hands: HandSet;
  /** It fits no rule, or contradicts the caller's earlier calls. */
  readonly misbid: boolean;
}

/** How many calls ago each player last spoke. */
export const PLAYERS = { me: 4, lho: 3, partner: 2, rho: 1 } as const;
export type Player = keyof typeof PLAYERS;

/** What one side plays for, and the settings on its card. */
export interface Stakes {
  readonly vulnerable: boolean;
  readonly partScore: number;
  readonly settings: Settings;
  /** In 0.1.0, a player's points were estimated without regard to the other hands. */
  readonly isFirstEdition: boolean;
}

/** The auction as the player on turn sees it. */
export class Standpoint {
  readonly readings: readonly Reading[];
  readonly auction: Auction;
  readonly ours: Stakes;
  readonly theirs: Stakes;
  /** The last bid, and its place in the auction (−1 before any). */
  readonly bid: Bid | undefined;
  readonly bidAt: number;
  /** The number of passes with which the auction starts. */
  readonly firstActionAt: number;
  readonly #estimates: Partial<Record<Player, { chances: readonly number[]; spreads: Spread[] }>> = {};
  readonly #bidIndex: number;
  readonly #calls: Readonly<Record<Player, readonly Reading[]>>;

  constructor(readings: readonly Reading[], ours: Stakes, theirs: Stakes) {
    this.readings = readings;
    this.auction = readings.map((reading) => reading.call);
    this.ours = ours;
    this.theirs = theirs;
    this.bidAt = this.auction.findLastIndex(isBid);
    this.bid = this.auction[this.bidAt] as Bid | undefined;
    this.#bidIndex = this.bid ? bidIndex(this.bid) : -1;
    const first = this.auction.findIndex((call) => call !== 'Pass');
    this.firstActionAt = first < 0 ? readings.length : first;
    const by = (player: Player): Reading[] => readings.filter((_, index) => this.isBy(player, index));
    this.#calls = { me: by('me'), lho: by('lho'), partner: by('partner'), rho: by('rho') };
  }

  isLegal(call: Call): boolean {
    return isBid(call) ? bidIndex(call) > this.#bidIndex : validateCall(this.auction, call).valid;
  }

  isBy(player: Player, index: number): boolean {
    return index >= 0 && (this.readings.length - index - PLAYERS[player]) % 4 === 0;
  }

  isOurs(index: number): boolean {
    return this.isBy('me', index) || this.isBy('partner', index);
  }

  callsBy(player: Player): readonly Reading[] {
    return this.#calls[player];
  }

  last(player: Player): Reading | undefined {
    return this.#calls[player].at(-1);
  }

  hands(player: Player): HandSet {
    return this.last(player)?.hands ?? ANY_HAND;
  }

  /** What a player probably has of a fact that shape and points settle. */
  spread(player: Player, fact: HandFact): Spread {
    const hands = this.hands(player);
    if (!fact.perHcp || this.ours.isFirstEdition) return hands.spread(fact);
    this.#estimates[player] ??= {
      chances: hcpChancesBeside(hands, this.othersThan(player)),
      spreads: [],
    };
    const { chances, spreads } = this.#estimates[player];
    spreads[fact.slot] ??= hands.spreadWith(fact, chances);
    return spreads[fact.slot] as Spread;
  }

  othersThan(player: Player): HandSet[] {
    return (Object.keys(PLAYERS) as Player[]).filter((each) => each !== player).map((each) => this.hands(each));
  }

  hasBid(player: Player, strain: Strain): boolean {
    return this.#calls[player].some(({ call, alert }) => !alert && isBid(call) && strainOf(call) === strain);
  }

  /** The lowest level at which a strain can be bid: 8 when it no longer can. */
  cheapest(strain: Strain): number {
    return Math.floor((this.#bidIndex - STRAINS.indexOf(strain) + STRAINS.length) / STRAINS.length) + 1;
  }

  /** The lowest level that makes game, counting the part-score. */
  gameLevel(strain: Strain, { partScore }: Stakes = this.ours): Level {
    return LEVELS.find((level) => partScore + trickPointsOf({ level, strain, risk: '' }) >= GAME_POINTS) ?? 7;
  }

  get isGame(): boolean {
    const stakes = this.isOurs(this.bidAt) ? this.ours : this.theirs;
    return this.bid !== undefined && levelOf(this.bid) >= this.gameLevel(strainOf(this.bid), stakes);
  }

  get isDoubled(): boolean {
    return this.auction.includes('X', this.bidAt + 1);
  }

  /** A pass would end the auction. */
  get isLastChance(): boolean {
    return this.auction.length >= 3 && this.auction.at(-1) === 'Pass' && this.auction.at(-2) === 'Pass';
  }

  get isGameForce(): boolean {
    return this.readings.some((reading, index) => reading.forcing === 'game' && this.isOurs(index));
  }

  /** Partner has forced, or the side is short of a game that it must reach, and the last opponent has passed. */
  get isForced(): boolean {
    if (this.auction.at(-1) !== 'Pass') return false;
    const forcing = this.last('partner')?.forcing;
    if (forcing === 'round' || forcing === 'game') return true;
    return this.isGameForce && this.isOurs(this.bidAt) && !this.isGame && !this.isDoubled;
  }

  /** The right-hand opponent has forced, or their side is short of a game that it must reach. */
  get areTheyForced(): boolean {
    if (this.last('rho')?.forcing === 'round') return true;
    return !this.isGame && this.readings.some((reading, index) => reading.forcing === 'game' && !this.isOurs(index));
  }

  /** A pass could leave the side to play in a bid that was not meant naturally. */
  get isInArtificialBid(): boolean {
    return this.auction.at(-1) === 'Pass' && this.isOurs(this.bidAt) && this.readings[this.bidAt]?.alert === true;
  }
}
