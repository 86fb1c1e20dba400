import { KERNEL_BASE64 } from '../generated/kernel.ts';
import leadOrder from './lead-order.json' with { type: 'json' };

/** The exports of ../assembly/index.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly HOLDINGS: { readonly value: number };
  readonly LEAD_WEIGHTS: { readonly value: number };
  readonly LEAD_ROWS: { readonly value: number };
  readonly LEAD_UNITS: { readonly value: number };
  /** Returns the number of tricks left. */
  setUp(trumps: number): number;
  play(turn: number, suit: number, rank: number): void;
  leaderTakes(cardCount: number, need: number): number;
  forget(): void;
  nodeCount(): number;
}

/** `host` has the functions of ../assembly/host.ts that the module calls. */
export function kernelOf(module: WebAssembly.Module, host: WebAssembly.ModuleImports): Kernel {
  const kernel = new WebAssembly.Instance(module, { host }).exports as unknown as Kernel;
  new Int16Array(kernel.memory.buffer, kernel.LEAD_WEIGHTS.value).set(leadOrder);
  return kernel;
}

let compiled: WebAssembly.Module | undefined;

/** A kernel with memory of its own. It calls `checkIn` as it searches, and stops if that throws. */
export function startKernel(checkIn: () => void): Kernel {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  return kernelOf(compiled, { checkIn });
}
