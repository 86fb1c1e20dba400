/** How many of something each caller has now. A caller with none takes no memory. */
export class Tally {
  readonly #counts: Map<string, number> = new Map();
  #total: number = 0;

  get total(): number {
    return this.#total;
  }

  of(caller: string): number {
    return this.#counts.get(caller) ?? 0;
  }

  /** Counts one more, until the function returned is called. */
  add(caller: string): () => void {
    this.#change(caller, 1);
    return () => this.#change(caller, -1);
  }

  #change(caller: string, by: number): void {
    const count = this.of(caller) + by;
    this.#total += by;
    if (count === 0) this.#counts.delete(caller);
    else this.#counts.set(caller, count);
  }
}
