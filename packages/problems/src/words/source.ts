import { capital, the } from './phrases.ts';
import type { Telling } from './telling.ts';

/** Where the extra trick usually comes from, if that is known. */
export function sourceWords({ findings, isDeclaring, natural, suitName }: Telling): string {
  if (!findings.source) return '';
  const { isOurs, kind } = findings.source;
  const [us, them] = isDeclaring ? ['you', 'the defenders'] : ['your side', 'declarer'];
  const trick = kind === 'ruff' ? 'a ruff' : `an extra trick in ${suitName(kind)}`;
  return isOurs
    ? `It can give ${us} ${trick}, which ${the(natural)} does not.`
    : `${capital(the(natural))} can give ${them} ${trick}.`;
}
