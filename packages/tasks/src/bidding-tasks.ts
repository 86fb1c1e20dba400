import { type CallMeaning, sentMeaning } from '@tenace/api';
import { practiceBoard } from '@tenace/authoring';
import { chooseCall, explainAuction, explainCall, type Situation, turnsToCall, whyNot } from '@tenace/bidding';
import {
  type Board,
  type BotRequest,
  type Call,
  type Carding,
  dealCards,
  type Hand,
  legalCalls,
  type PracticeTopic,
  type Seat,
  type Side,
  type SystemSource,
  seededRandom,
} from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import { checkLimit, type Limit } from '@tenace/solver';

// Everything that is asked of a bidding system, as plain data in and out, so that it can be asked on a thread.

export type WithSystems = Pick<BotRequest, 'systems'>;

type Question = Situation & WithSystems;

export interface Explained {
  readonly call: Call;
  readonly rule: string;
  readonly meaning: CallMeaning;
}

export type ByCall<T> = Partial<Record<Call, T>>;

const byCall = <T>(calls: readonly Call[], valueFor: (call: Call) => T): ByCall<T> =>
  Object.fromEntries(calls.map((call) => [call, valueFor(call)]));

function systemCall(question: Question & { readonly hand: Hand }): Explained {
  const { call, rule, meaning } = chooseCall(systemsOf(question), question, question.hand);
  return { call, rule, meaning: sentMeaning(meaning) };
}

function meanings(question: Question & { readonly next: readonly Call[] }): {
  auction: CallMeaning[];
  next: ByCall<CallMeaning>;
  carding: Record<Side, Carding>;
} {
  const systems = systemsOf(question);
  return {
    auction: explainAuction(systems, question).map(sentMeaning),
    next: byCall(question.next, (call) => sentMeaning(explainCall(systems, question, call))),
    carding: { NS: systems.NS.carding, EW: systems.EW.carding },
  };
}

function reasonsAgainst(question: Question & { readonly hand: Hand; readonly calls: readonly Call[] }): ByCall<string> {
  const systems = systemsOf(question);
  return byCall(question.calls, (call) => whyNot(systems, question, question.hand, call));
}

/** Quick enough, with a built-in system, to need no thread. */
export const BIDDING_QUESTIONS = { systemCall, meanings, reasonsAgainst } as const;

const TRIAL_BOARDS = 4;

/** Loads a system and does all that a table would ask of it on a few boards. A fault in it is thrown. */
export function trySystem(source: SystemSource, limit: Limit): void {
  const systems = { NS: source, EW: source };
  for (let seed = 0; seed < TRIAL_BOARDS; seed++) {
    const deal = dealCards(seededRandom(seed));
    for (const { hand, situation, make } of turnsToCall({ deal, dealer: 'N', vul: 'None' })) {
      checkLimit(limit);
      const question = { ...situation, systems };
      const { auction } = situation;
      if (auction.length === seed) meanings({ ...question, next: legalCalls(auction) });
      make(systemCall({ ...question, hand }).call);
    }
  }
}

export interface PracticeJob extends WithSystems {
  readonly topic: PracticeTopic;
  readonly seat: Seat;
  readonly board: number;
  readonly seed: number;
}

export const findPracticeBoard = (job: PracticeJob, limit: Limit): Board =>
  practiceBoard({ ...job, systems: systemsOf(job), random: seededRandom(job.seed), check: () => checkLimit(limit) });
