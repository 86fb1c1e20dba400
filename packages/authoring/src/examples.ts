import {
  type BiddingSystem,
  candidatesFor,
  chooseCall,
  explainCall,
  handContext,
  type Meaning,
  readAuction,
  type Situation,
  turnsToCall,
} from '@tenace/bidding';
import { type Call, callerAt, type Hand, PACK, seededRandom, shuffled, sortCards } from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import { pokerContext, sampleHands } from '@tenace/poker';
import { RuleSet } from '@tenace/rules';
import { plainSituation } from './browse-system.ts';
import { namedAuctions } from './named-auctions.ts';
import type { OpenPack } from './open-pack.ts';

/** A hand on which a rule applies. */
export interface Example {
  readonly hand: Hand;
  /** For a bidding system. */
  readonly turn?: { readonly situation: Situation; readonly call: Call; readonly meaning: Meaning };
}

const DEALS = 600;
/** Each turn that the rule could take is offered so many hands, and so many turns are tried. */
const SEARCH = { hands: 1500, turns: 12 } as const;

export const randomHand = (size: number, random: () => number): Hand =>
  sortCards(shuffled(PACK, random).slice(0, size));

function* biddingExamples(system: BiddingSystem, id: string, seed: number, goOn: () => boolean): Generator<Example> {
  const systems = { NS: system, EW: system };
  const random = seededRandom(seed);

  /** A rare hand seldom meets its auction by chance, so deal others that would have made the same calls. */
  function exampleAt(situation: Situation): Example | undefined {
    const rules = new RuleSet(candidatesFor(systems, situation));
    const { tests } = readAuction(systems, situation)[callerAt(situation.dealer, situation.auction.length)];
    for (let tried = 0; tried < SEARCH.hands; tried++) {
      const hand = randomHand(13, random);
      const context = handContext(hand);
      const [rule] = rules.evaluate(context).applied;
      if (rule?.outcome.source !== id || !tests.every((test) => test.fitsContext(context))) continue;
      return { hand, turn: { situation, call: rule.call, meaning: explainCall(systems, situation, rule.call) } };
    }
    return undefined;
  }

  const isHeard = (situation: Situation): boolean =>
    candidatesFor(systems, situation).some((rule) => rule.outcome.source === id);

  for (const situation of shuffled(namedAuctions(system, id), random).map(plainSituation)) {
    while (goOn() && isHeard(situation)) {
      const example = exampleAt(situation);
      if (!example) break;
      yield example;
    }
  }

  for (let board = 1, turns = 0; board <= DEALS && turns < SEARCH.turns && goOn(); board++) {
    for (const { hand, situation, make } of turnsToCall(seededBoard(seed, board))) {
      if (isHeard(situation)) {
        turns++;
        const example = exampleAt(situation);
        if (example) {
          yield example;
          break;
        }
      }
      make(chooseCall(systems, situation, hand).call);
    }
  }
}

function* pokerExamples(rules: RuleSet, id: string, seed: number): Generator<Example> {
  for (const hand of shuffled([...sampleHands()], seededRandom(seed))) {
    if (rules.evaluate(pokerContext(hand)).applied.some((rule) => rule.id === id)) yield { hand };
  }
}

/** Up to `count` hands on which the rule applies. The search is bounded, so a very rare rule may get none. */
export function examplesOf(
  pack: OpenPack,
  id: string,
  count: number,
  seed: number,
  goOn: () => boolean = () => true,
): Example[] {
  const found: Example[] = [];
  const search =
    pack.game === 'bridge' ? biddingExamples(pack.system, id, seed, goOn) : pokerExamples(pack.rules, id, seed);
  for (const example of search) if (found.push(example) === count) break;
  return found;
}
