import type { Random } from '@tenace/domain';
import { Adam } from '../estimator/adam.ts';
import { LEAD, PROBE, type Probe } from './probes.ts';

const DECAY = 0.02;
/** A position counts by its cost to this power. Higher powers overfit the few early ones. */
const COST_POWER = 0.3;
/** The place of the sum that every lead shares, after those of the four suits. */
const SHARED = 4;

interface Lead {
  readonly suit: number;
  readonly works: boolean;
  readonly cost: number;
  readonly rows: Uint32Array;
  readonly units: Float32Array;
  odds: number;
}

const sumOf = (leads: readonly Lead[], figureOf: (lead: Lead) => number): number =>
  leads.reduce((sum, lead) => sum + figureOf(lead), 0);

/**
 * How the loss changes with each lead's score. The loss has two parts: the logarithm of the nodes spent when leads are
 * drawn by their odds until one works, and the cross-entropy against the cheapest that work.
 */
function slopesOf(leads: readonly Lead[]): number[] {
  const [working, failing] = [leads.filter(({ works }) => works), leads.filter(({ works }) => !works)];
  const [allOdds, workingOdds] = [sumOf(leads, ({ odds }) => odds), sumOf(working, ({ odds }) => odds)];
  const proof = sumOf(working, ({ odds, cost }) => odds * cost) / workingOdds;
  const spent = proof + sumOf(failing, ({ odds, cost }) => (cost * odds) / (odds + workingOdds));
  const wasteSlope = ({ odds, cost }: Lead): number => (cost * odds * workingOdds) / (odds + workingOdds) ** 2;
  const [saved, merit] = [sumOf(failing, wasteSlope), sumOf(working, ({ cost }) => cost ** -2)];
  const weight = Math.exp((COST_POWER * sumOf(working, ({ cost }) => Math.log(cost))) / working.length);
  return leads.map((lead) => {
    const { works, odds, cost } = lead;
    const ofNodes = works ? (odds / workingOdds) * (cost - proof - saved) : wasteSlope(lead);
    return weight * (ofNodes / spent + odds / allOdds - (works ? cost ** -2 / merit : 0));
  });
}

/** The network of packages/solver/assembly/leads.ts, in fractions, as it learns. */
export class Learner {
  readonly weights: Float32Array;
  readonly adam: Adam;
  readonly #width: number;
  readonly #scoreAt: number;
  readonly #sums: Float32Array[];
  readonly #units: Float32Array[];

  constructor(rows: number, width: number, random: Random) {
    this.#width = width;
    this.#scoreAt = (rows - 1) * width;
    this.weights = Float32Array.from({ length: rows * width }, (_, at) =>
      at < this.#scoreAt ? 0.02 * (2 * random() - 1) : random() - 0.5,
    );
    this.adam = new Adam(this.weights, DECAY);
    this.#sums = Array.from({ length: SHARED + 1 }, () => new Float32Array(width));
    this.#units = Array.from({ length: 13 }, () => new Float32Array(width));
  }

  /** The logarithm of the nodes that the network's order spends, over those of the best lead. */
  excessOn(probe: Probe): number {
    const leads = this.#leadsOf(probe).sort((one, other) => other.odds - one.odds);
    const tried = leads.slice(0, leads.findIndex(({ works }) => works) + 1);
    const least = Math.min(...leads.filter(({ works }) => works).map(({ cost }) => cost));
    return Math.log(sumOf(tried, ({ cost }) => cost) / least);
  }

  see(probe: Probe): void {
    const leads = this.#leadsOf(probe);
    const { slopes } = this.adam;
    const shared = this.#sums[SHARED] as Float32Array;
    for (const sum of this.#sums) sum.fill(0);
    for (const [place, slope] of slopesOf(leads).entries()) {
      const { suit, rows, units } = leads[place] as Lead;
      const own = this.#sums[suit] as Float32Array;
      for (let unit = 0; unit < this.#width; unit++) {
        const value = Math.max(0, units[unit] as number);
        const back = Math.sign(value) * slope * (this.weights[this.#scoreAt + unit] as number);
        (slopes[this.#scoreAt + unit] as number) += slope * value;
        (own[unit] as number) += back;
        (shared[unit] as number) += back;
        units[unit] = back;
      }
      for (const row of rows) this.#addSlopes(row, units);
    }
    this.#forEachRow(probe, (row, sum) => this.#addSlopes(row, sum));
  }

  #forEachRow(probe: Probe, visit: (row: number, sum: Float32Array) => void): void {
    const shared = this.#sums[SHARED] as Float32Array;
    for (let at = 0; at < PROBE.needs; at++) {
      visit(probe[at] as number, this.#sums[Math.floor(at / PROBE.suitRows)] as Float32Array);
      visit((probe[at] as number) + 1, shared);
    }
    for (let at = PROBE.needs; at < PROBE.leads; at++) visit(probe[at] as number, shared);
  }

  #leadsOf(probe: Probe): Lead[] {
    for (const sum of this.#sums) sum.fill(0);
    this.#forEachRow(probe, (row, sum) => this.#addWeights(row, sum));
    const shared = this.#sums[SHARED] as Float32Array;
    const leads: Lead[] = [];
    for (let at = PROBE.leads; at < probe.length; at += LEAD.size) {
      const [suit, units] = [probe[at + LEAD.suit] as number, this.#units[leads.length] as Float32Array];
      const rows = probe.subarray(at + LEAD.rows, at + LEAD.works);
      units.set(this.#sums[suit] as Float32Array);
      for (const row of rows) this.#addWeights(row, units);
      let score = 0;
      for (let unit = 0; unit < this.#width; unit++) {
        (units[unit] as number) += shared[unit] as number;
        score += Math.max(0, units[unit] as number) * (this.weights[this.#scoreAt + unit] as number);
      }
      const [works, cost] = [probe[at + LEAD.works] === 1, 1 + (probe[at + LEAD.nodes] as number)];
      leads.push({ suit, works, cost, rows, units, odds: Math.exp(score) });
    }
    return leads;
  }

  #addWeights(row: number, sum: Float32Array): void {
    const [weights, start] = [this.weights, row * this.#width];
    for (let unit = 0; unit < sum.length; unit++) (sum[unit] as number) += weights[start + unit] as number;
  }

  #addSlopes(row: number, sum: Float32Array): void {
    const [slopes, start] = [this.adam.slopes, row * this.#width];
    for (let unit = 0; unit < sum.length; unit++) (slopes[start + unit] as number) += sum[unit] as number;
  }
}
