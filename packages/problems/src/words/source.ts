import { the } from './phrases.ts';
import type { Telling } from './telling.ts';

/** Where the extra trick usually comes from, if that is known. */
export function sourceWords({ findings, isDeclaring, natural, suitName }: Telling): string {
  if (!findings.source) return '';
  const { isOurs, kind } = findings.source;
  const [us, them] = isDeclaring ? ['you', 'the defenders'] : ['your side', 'declarer'];
  const trick = kind === 'ruff' ? 'ruff' : `trick in ${suitName(kind)}`;
  const cost = isOurs ? `costs ${us} a ${trick}` : `lets ${them} make an extra ${trick}`;
  return `Where ${the(natural)} fails, it usually ${cost}.`;
}
