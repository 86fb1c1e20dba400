// What a client needs. Nothing here loads zod.
import type { z } from 'zod';
import type { OperationName, Operations, SchemaName, Schemas } from './operations.ts';
import type { Refused } from './refused.ts';
import type { PlayState } from './state.ts';

export * from './operations.ts';
export * from './refused.ts';

/** A file that is given to an operation. Over HTTP it is the body, as `application/octet-stream`. */
export interface Upload {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A file that an operation gives. Over HTTP it is the body, with its name in `Content-Disposition`. */
export interface Download extends Upload {
  readonly name: string;
  /** Its media type. */
  readonly type: string;
}

/** The operations that a client asks once, and that answer once. */
export type CallName = {
  [Name in OperationName]: Operations[Name] extends { output: SchemaName | 'file' } ? Name : never;
}[OperationName];

type InputAs<Name extends OperationName, Form extends 'given' | 'checked'> = Operations[Name] extends {
  input: infer Input;
}
  ? Input extends SchemaName
    ? { given: z.input<Schemas[Input]>; checked: z.output<Schemas[Input]> }[Form]
    : Upload
  : Record<string, never>;

export type InputOf<Name extends OperationName> = InputAs<Name, 'given'>;

/** The input once its schema has read it: in the exact notation, with the defaults filled in. */
export type CheckedInputOf<Name extends OperationName> = InputAs<Name, 'checked'>;

export type OutputOf<Name extends OperationName> = Operations[Name] extends { output: infer Output }
  ? Output extends SchemaName
    ? z.output<Schemas[Output]>
    : Download
  : never;

export interface CallOptions {
  /** Gives up the wait. What was asked may still be done. */
  readonly signal?: AbortSignal | undefined;
}

export interface GameWatcher {
  /** The state at once, and after each change, wherever it was made. Versions only rise, but may skip. */
  onState(state: PlayState): void;
  /** The game cannot be followed just now; with `no-such-game`, not ever. The next state ends the trouble. */
  onTrouble?(trouble: Refused): void;
}

/** How the page reaches the application, over HTTP or in a worker. */
export interface Client {
  /** Rejects with a `Refused`. */
  call<Name extends CallName>(name: Name, input: InputOf<Name>, options?: CallOptions): Promise<OutputOf<Name>>;
  /** Follows a game, until the function returned is called. */
  watch(gameId: string, watcher: GameWatcher): () => void;
}
