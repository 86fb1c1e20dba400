/** Long work that yields between its steps, so that a caller who shares a thread can let other work run. */
export type Steps<Result> = Generator<void, Result, void>;

export function allSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* joinBytes(pieces: readonly Uint8Array[]): Steps<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
    yield;
  }
  return bytes;
}
