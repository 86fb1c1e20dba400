import { bitOf, bitsAbove, type Holdings, holdingAt, lengthOf, suitIndexOf } from '@tenace/domain';
import { INPUTS, listInputs, MOST_LISTED } from './inputs.ts';
import { type Network, roleOf, WIDTH } from './network.ts';

// One hidden layer, which is told of the suit led as the trick estimator is, of the card, and of what the estimator made
// of that suit and of the whole deal.

export const LEAD_WIDTH = 48;

/** The ace down to the eight, and any lower card. */
const RANKS = 8;
/** None, one, two, or more. */
const COUNTS = 4;
const ROLES = 3;
const ROLE_AT = INPUTS;
const RANK_AT = ROLE_AT + ROLES;
const ABOVE_AT = RANK_AT + ROLES * RANKS;
const SUIT_AT = ABOVE_AT + 4 * COUNTS;
const DEAL_AT = SUIT_AT + WIDTH.first + WIDTH.second;

/** Each input has a row of weights, and the last row is the output's. */
export const OUT_ROW = DEAL_AT + WIDTH.third;
export const LEAD_WEIGHT_COUNT = (OUT_ROW + 1) * LEAD_WIDTH;

/** The inputs that are not 0. */
export interface LeadInputs {
  readonly rows: number[];
  readonly values: number[];
}

const listed = new Uint8Array(MOST_LISTED);

/** `estimator` must have just estimated this deal. */
export function leadInputs(
  estimator: Network,
  holdings: Holdings,
  declarer: number,
  trumps: number,
  card: number,
): LeadInputs {
  const suit = suitIndexOf(card);
  const role = roleOf(suit, trumps);
  const rows = [...listed.subarray(0, listInputs(holdings, declarer, suit, trumps, listed)), ROLE_AT + role];
  rows.push(RANK_AT + role * RANKS + Math.min(RANKS - 1, Math.clz32(bitOf(card)) - 19));
  for (let place = 0; place < 4; place++) {
    const higher = lengthOf(bitsAbove(holdingAt(holdings, (declarer + place) & 3, suit), bitOf(card)));
    rows.push(ABOVE_AT + place * COUNTS + Math.min(COUNTS - 1, higher));
  }
  const values = rows.map(() => 1);
  const { first, second } = estimator.suits[suit] as Network['suits'][number];
  let row = SUIT_AT;
  for (const layer of [first, second, estimator.third]) {
    for (const value of layer) {
      if (value > 0) {
        rows.push(row);
        values.push(value);
      }
      row++;
    }
  }
  return { rows, values };
}

/** Declarer's tricks after a lead, less an amount that is the same for all leads on the deal. It fills `hidden`. */
export function leadTricks(weights: Float32Array, { rows, values }: LeadInputs, hidden: Float64Array): number {
  hidden.fill(0);
  for (let at = 0; at < rows.length; at++) {
    const start = (rows[at] as number) * LEAD_WIDTH;
    const value = values[at] as number;
    for (let unit = 0; unit < LEAD_WIDTH; unit++) (hidden[unit] as number) += value * (weights[start + unit] as number);
  }
  let tricks = 0;
  for (let unit = 0; unit < LEAD_WIDTH; unit++)
    tricks += Math.max(0, hidden[unit] as number) * (weights[OUT_ROW * LEAD_WIDTH + unit] as number);
  return tricks;
}
