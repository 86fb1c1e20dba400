const MOST_LISTED = 20;

/** Prints a screenful of a file's faults, then how many are left out, then the last, which may be why reading stopped. */
export function printFaults(faults: readonly string[]): void {
  const left = faults.length - MOST_LISTED - 1;
  const lines = left > 1 ? faults.toSpliced(MOST_LISTED, left, `${left} more faults are not listed.`) : faults;
  for (const line of lines) console.error(`tenace: ${line}`);
}
