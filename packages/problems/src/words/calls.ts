import {
  type Call,
  displayCall,
  displayContract,
  displayHolding,
  type Hand,
  highCardPoints,
  holdingOf,
  isBid,
  isVulnerable,
  levelOf,
  parseDeal,
  SUIT_SYMBOLS,
  strainOf,
  trumpsOf,
  type Vulnerability,
} from '@tenace/domain';
import type { CallFindings, Destination, Pair } from '../findings.ts';
import type { Problem } from '../problem.ts';
import type { CallTheme } from '../themes.ts';
import { capital, listed, sentences, shareWords } from './phrases.ts';

/** Percentages of the deals that fit. */
const SHARE = { telling: 40, nearlyAlways: 80 } as const;

export const actionWords = (call: Call): string =>
  isBid(call) ? displayCall(call) : { Pass: 'passing', X: 'doubling', XX: 'redoubling' }[call];

const orderWords = (call: Call): string =>
  isBid(call) ? `Bid ${displayCall(call)}` : { Pass: 'Pass', X: 'Double', XX: 'Redouble' }[call];

const nameOf = ({ contract }: Destination): string => (contract ? displayContract({ ...contract, risk: '' }) : '');

function trumpWords(hand: Hand, { contract }: Destination): string {
  const suit = contract && trumpsOf(contract.strain);
  const cards = suit ? holdingOf(hand, suit) : [];
  return suit && (cards.length > 3 || highCardPoints(cards) > 2) ? SUIT_SYMBOLS[suit] + displayHolding(hand, suit) : '';
}

interface Parts {
  readonly best: string;
  readonly natural: string;
  readonly vul: Vulnerability;
  /** South's cards in the best contract's suit, if they are worth naming. */
  readonly trumps: string;
}

const IDEAS: Readonly<Record<CallTheme, (parts: Parts) => string>> = {
  game: ({ vul }) =>
    `The hand is worth going to game. At IMPs the bonus makes a ${isVulnerable(vul, 'S') ? 'vulnerable game worth bidding if it makes about three times in eight' : 'game worth bidding if it makes nearly half the time, even when you are not vulnerable'}.`,
  'stop-low': ({ natural }) => `Stay low. ${natural} fails too often to be worth bidding.`,
  slam: ({ best }) =>
    `The hand is worth a slam. At IMPs ${best.startsWith('7') ? 'a grand slam needs to make about three times in five' : 'a small slam needs to make about half the time'}.`,
  'no-slam': ({ natural }) =>
    `Stop short of ${natural}. When it fails, you lose the bonus that you would have had for stopping lower.`,
  'choice-of-game': ({ best, natural }) => `Choose the safer game: ${best} makes more often than ${natural}.`,
  'choice-of-part-score': ({ best, natural }) =>
    `Choose the safer part-score: ${best} makes more often than ${natural}.`,
  compete: ({ natural }) => `Compete. Do not let them play ${natural} when your side has a contract of its own.`,
  sacrifice: ({ best, natural }) =>
    `Sacrifice. You expect ${best} to go down, but for less than they would score in ${natural}.`,
  defend: ({ best, natural }) => `Defend. Your side does better against ${best} than by bidding on to ${natural}.`,
  'penalty-double': ({ best, trumps }) =>
    `Play for penalties${trumps && `, with ${trumps} in their suit`}. ${best} is likely to go down, and doubled it pays best.`,
};

function destinationWords(call: Call, destination: Destination): string {
  const { contract, isOurs, share, makes } = destination;
  const action = capital(actionWords(call));
  const name = `${isOurs ? '' : 'their '}${nameOf(destination)}`;
  const isCertain = share >= SHARE.nearlyAlways;
  const often = `makes on ${shareWords(makes)} of the deals${isCertain ? ' that fit' : ''}`;
  if (name === actionWords(call)) return `${isCertain ? name : `When ${name} ends the auction, it`} ${often}.`;
  if (share < SHARE.telling) return `${action} can end in several contracts.`;
  if (!contract) return `${action} ${isCertain ? '' : 'often '}ends with the board passed out.`;
  return `${action} ${isCertain ? `leads to ${name}, which` : `often leads to ${name}, which then`} ${often}.`;
}

/** Doubled or not, it is the same contract. */
const isOneEnd = ([best, natural]: Pair<Destination>): boolean =>
  !best.isOurs &&
  !natural.isOurs &&
  nameOf(best) === nameOf(natural) &&
  Math.min(best.share, natural.share) >= SHARE.nearlyAlways;

/** How the two calls differ, for a problem that has no theme. */
function contrastWords(best: Call, natural: Call): string {
  const other = actionWords(natural);
  if (natural === 'Pass') return 'On this auction your hand is too good to pass.';
  if (best === 'Pass') return `On this auction your hand does not justify ${other}.`;
  if (!isBid(best) || !isBid(natural) || strainOf(best) !== strainOf(natural))
    return `It leads to better scores than ${other} does.`;
  return `The strain is right, but ${other} is ${levelOf(natural) > levelOf(best) ? 'too high' : 'not enough'}.`;
}

/** Why this call, and then where each call leads. */
export function callParagraphs(
  { acceptable, natural, theme, vul, deal }: Problem,
  { destinations, gain }: CallFindings,
): string[] {
  const [best, ...others] = acceptable as readonly Call[] as [Call, ...Call[]];
  const imps = Math.max(1, Math.round(gain));
  return [
    sentences(
      `*${orderWords(best)}.*`,
      theme === null && contrastWords(best, natural as Call),
      theme &&
        IDEAS[theme as CallTheme]({
          best: nameOf(destinations[0]),
          natural: nameOf(destinations[1]),
          vul,
          trumps: trumpWords(parseDeal(deal).S, destinations[0]),
        }),
      others.length > 0 && `${capital(listed(others.map(actionWords), 'or'))} is as good.`,
    ),
    sentences(
      destinationWords(best, destinations[0]),
      !isOneEnd(destinations) && destinationWords(natural as Call, destinations[1]),
      `On average, ${actionWords(natural as Call)} loses about ${imps} ${imps === 1 ? 'IMP' : 'IMPs'}.`,
    ),
  ];
}
