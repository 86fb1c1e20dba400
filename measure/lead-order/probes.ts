import { dealCards, masksOf, type Random, STRAINS } from '@tenace/domain';
import { trumpsIndex } from '@tenace/solver';
import { type Kernel, kernelOf } from '../../packages/solver/src/kernel.ts';
import { likelyTricks } from '../../packages/solver/src/trick-table.ts';
import { compileKernel } from '../../scripts/build/kernel.ts';

/**
 * A position from a real search, with every lead tried. It holds the rows of packages/solver/assembly/lead-rows.ts:
 * four for each suit, then two for the tricks needed, and then a LEAD for each lead.
 */
export type Probe = Uint32Array;

export const PROBE = { suitRows: 4, needs: 16, leads: 18 } as const;
export const LEAD = { suit: 0, rows: 1, works: 4, nodes: 5, size: 6 } as const;

/** The share of positions that is probed, by the tricks left. Late ones are many, and cheap to get wrong. */
const shareAt = (tricksLeft: number): number => (tricksLeft < 3 ? 0 : 0.06 * Math.min(1, tricksLeft / 7) ** 1.5);

/** Solves `count` random deals with the present weights, each in one strain. Keeps the probes in which a lead works. */
export async function gatherProbes(count: number, random: Random): Promise<{ kernel: Kernel; probes: Probe[] }> {
  const probes: Probe[] = [];
  let [rows, leads, anyWorks]: [number[], number[], boolean] = [[], [], false];
  const kernel = kernelOf(new WebAssembly.Module(await compileKernel(['--use', 'PROBING=1'])), {
    checkIn: () => {},
    wantsProbe: (tricksLeft: number) => random() < shareAt(tricksLeft),
    noteLead: (...lead: number[]) => {
      leads.push(...lead);
      anyWorks ||= lead[LEAD.works] === 1;
    },
    noteSuit: (...suit: number[]) => rows.push(...suit),
    notePosition: (...needs: number[]) => {
      if (anyWorks) probes.push(Uint32Array.of(...rows, ...needs, ...leads));
      [rows, leads, anyWorks] = [[], [], false];
    },
  });
  const holdings = new Uint16Array(kernel.memory.buffer, kernel.HOLDINGS.value, 16);
  for (let number = 0; number < count; number++) {
    const [deal, strain] = [dealCards(random), STRAINS[number % STRAINS.length] ?? 'NT'];
    holdings.set(masksOf(deal));
    kernel.forget();
    kernel.setUp(trumpsIndex(strain));
    let need = Math.round(likelyTricks(deal, strain));
    const takes = kernel.leaderTakes(0, need);
    do need += takes ? 1 : -1;
    while (kernel.leaderTakes(0, need) === takes);
  }
  return { kernel, probes };
}
