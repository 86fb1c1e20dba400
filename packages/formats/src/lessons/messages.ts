const MOST_MESSAGES = 40;

/** What a teacher is told of a file. Boards of which the same is said share a message. */
export class Messages {
  readonly #boards = new Map<string, Set<string>>();

  add(text: string, board?: string): void {
    const boards = this.#boards.get(text) ?? new Set();
    this.#boards.set(text, board ? boards.add(board) : boards);
  }

  list(): string[] {
    const all = [...this.#boards].map(([text, boards]) =>
      boards.size === 0 ? text : `Board${boards.size > 1 ? 's' : ''} ${[...boards].join(', ')}: ${text}`,
    );
    const more = all.length - MOST_MESSAGES;
    return more > 1 ? [...all.slice(0, MOST_MESSAGES), `There are ${more} more messages like these.`] : all;
  }
}
