import { KERNEL_BASE64 } from '../generated/kernel.ts';

/** The exports of ../assembly/index.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly HOLDINGS: { readonly value: number };
  /** Returns the number of tricks left. */
  setUp(trumps: number): number;
  play(turn: number, suit: number, rank: number): void;
  leaderTakes(cardCount: number, need: number): number;
  forget(): void;
  nodeCount(): number;
}

let compiled: WebAssembly.Module | undefined;

/** A kernel with memory of its own. It calls `checkIn` as it searches, and stops if that throws. */
export function startKernel(checkIn: () => void): Kernel {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(compiled, { host: { checkIn } }).exports as unknown as Kernel;
}
