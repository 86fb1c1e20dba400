import { type Evaluation, quote, type Rule } from '@tenace/rules';

export interface Finding {
  /** `never-arises` is for a rule that no sampled turn put to the test, which is often no fault. */
  readonly kind: 'tie' | 'never-applies' | 'never-arises' | 'no-replies' | 'no-call' | 'wrong-number';
  /** Ids as the pack writes them. In a tie, the loser comes first. */
  readonly rules: readonly [string, ...string[]];
  readonly message: string;
}

/** How a game's rules stand to the pack that wrote them. */
export interface RuleReading<R extends Rule> {
  idOf(rule: R): string;
  /** Whether it matters which of the two applies. */
  differ(one: R, other: R): boolean;
}

/** Notes how rules fare on many hands. */
export class Survey<R extends Rule> {
  readonly #reading: RuleReading<R>;
  readonly #tried = new Set<string>();
  readonly #applied = new Set<string>();
  /** Each dominated rule, with the first that beat it. */
  readonly #beaten = new Map<string, string>();
  readonly #ties = new Map<string, Finding>();

  constructor(reading: RuleReading<R>) {
    this.#reading = reading;
  }

  noteTried(rules: readonly R[]): void {
    for (const rule of rules) this.#tried.add(this.#reading.idOf(rule));
  }

  hasApplied(rule: R): boolean {
    return this.#applied.has(this.#reading.idOf(rule));
  }

  /** `example` describes the hand, and is asked for only when needed. */
  note({ matched, applied }: Evaluation<R>, example: () => string): void {
    const { idOf, differ } = this.#reading;
    const winners = new Map(applied.map((rule) => [rule.dominanceGroup, rule]));
    for (const rule of applied) this.#applied.add(idOf(rule));
    for (const rule of matched) {
      const winner = winners.get(rule.dominanceGroup) as R;
      const [id, by] = [idOf(rule), idOf(winner)];
      if (rule.dominanceGroup === undefined || id === by) continue;
      if (!this.#beaten.has(id)) this.#beaten.set(id, by);
      if (rule.priority === winner.priority && differ(rule, winner) && !this.#ties.has(`${id}\n${by}`)) {
        const message = `${quote(id)} ties with ${quote(by)} at priority ${rule.priority}, and loses only by its id, as on ${example()}.`;
        this.#ties.set(`${id}\n${by}`, { kind: 'tie', rules: [id, by], message });
      }
    }
  }

  /** `enabled` are the ids of the rules that were meant to apply. */
  findings(enabled: Iterable<string>): Finding[] {
    const idle = [...enabled].filter((id) => !this.#applied.has(id));
    return [...this.#ties.values(), ...idle.map((id) => this.#whyIdle(id))];
  }

  #whyIdle(id: string): Finding {
    if (!this.#tried.has(id)) {
      return { kind: 'never-arises', rules: [id], message: `No sampled auction gave ${quote(id)} a turn.` };
    }
    const by = this.#beaten.get(id);
    const cause = by === undefined ? 'it never matches' : `a better rule, such as ${quote(by)}, always wins`;
    return {
      kind: 'never-applies',
      rules: [id],
      message: `${quote(id)} never applies on the sampled hands: ${cause}.`,
    };
  }
}
