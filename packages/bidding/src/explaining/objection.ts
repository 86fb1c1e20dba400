import { type Call, displayCall } from '@tenace/domain';

/** Why the system does not make a call with a hand. With the code `none`, it does. */
export type Objection = { readonly call: Call } & (
  | { readonly code: 'illegal'; readonly error: string }
  | { readonly code: 'none'; readonly purpose: string | undefined }
  | { readonly code: 'forced' | 'artificial' | 'no-meaning' }
  | { readonly code: 'outranked'; readonly by: Call; readonly purpose: string | undefined }
  | { readonly code: 'falls-short'; readonly lacks: readonly { readonly needs: string; readonly have?: number }[] }
);

/** A call as the first word of a sentence. */
export const callName = (call: Call): string =>
  call === 'X' ? 'Double' : call === 'XX' ? 'Redouble' : displayCall(call);

const withPurpose = (sentence: string, purpose: string | undefined): string =>
  purpose && !purpose.includes('{hcp}') ? `${sentence} ${purpose}` : sentence;

export function objectionText(objection: Objection): string {
  const call = callName(objection.call);
  switch (objection.code) {
    case 'illegal':
      return objection.error;
    case 'none':
      return withPurpose(`${call} is the system's call.`, objection.purpose);
    case 'forced':
      return 'Partner has forced, so you may not pass.';
    case 'artificial':
      return 'The last bid is artificial, and a pass would leave you to play there.';
    case 'no-meaning':
      return `The system gives ${call} no meaning here.`;
    case 'outranked':
      return withPurpose(`${callName(objection.by)} comes before ${call} with this hand.`, objection.purpose);
    case 'falls-short':
      return objection.lacks
        .map(
          ({ needs, have }, index) =>
            `${index === 0 ? call : 'It also'} needs ${needs}${have === undefined ? '' : `; you have ${have}`}.`,
        )
        .join(' ');
  }
}
