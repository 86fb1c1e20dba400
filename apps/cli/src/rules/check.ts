import { checkPack, openPack, type PackWarning, type Sampling } from '@tenace/authoring';
import { readPack } from '@tenace/node';
import { counted } from '../output/counted.ts';
import { progressBar } from '../output/progress.ts';

const warningLine = ({ place, message }: PackWarning): string =>
  `${place.file}:${place.line}:${place.column}: warning: ${message}`;

/** A fault throws. Warnings leave the pack valid. */
export function check(name: string, sampling: Sampling): void {
  const pack = openPack(readPack(name));
  const progress = progressBar(sampling.deals, 'deals');
  const found = checkPack(pack, { ...sampling, onDeal: progress.advance });
  progress.stop();
  const warnings = found.filter(({ kind }) => kind !== 'never-arises');
  const untried = found.flatMap(({ kind, rules }) => (kind === 'never-arises' ? rules : []));
  for (const warning of warnings) console.log(warningLine(warning));
  if (untried.length > 0) {
    const cause = 'the auction did not arise, or the call or the condition was impossible there';
    console.log(
      `These rules never had a turn in ${counted(sampling.deals, 'deal')} (${cause}): ${untried.join(', ')}.`,
    );
  }
  const counts = `${counted(pack.written.size, 'rule')}, ${counted(warnings.length, 'warning')}`;
  console.log(`${name} is a valid ${pack.game} pack: ${counts}.`);
}
