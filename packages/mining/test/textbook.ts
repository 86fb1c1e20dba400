import {
  contractOf,
  formatDeal,
  holdingOf,
  parseCalls,
  parseDeal,
  progressOf,
  tricksNeeded,
  withoutCards,
  withSmallCards,
} from '@tenace/domain';
import { solveCards } from '@tenace/solver';
import { ideaOf } from '../src/themes/idea.ts';

/** Hands clockwise from North, with x for a small card. */
function dealOf(hands) {
  return parseDeal(
    `N:${withSmallCards(
      hands
        .toUpperCase()
        .split(' ')
        .map((hand) => hand.replace('-', '').split('.')),
    ).join(' ')}`,
  );
}

/**
 * A position from `[contract and declarer, hands, cards played, best and natural]`, in which `Sx` is the lowest spade
 * of the hand on turn. Its layouts are the deal and any `others`. With `isAssumed`, the best card is taken to gain on the deal.
 */
export function textbook([terms, hands, played, choices], { others = [], calls = '', isAssumed = false } = {}) {
  const [bid, declarer] = terms.split(' ');
  const before = parseCalls(calls);
  const auction = [...before, bid, 'Pass', 'Pass', 'Pass'];
  const dealer = 'NESW'['NESW'.indexOf(declarer) - before.length];
  const contract = contractOf({ dealer, auction });
  const deal = dealOf(hands);
  const play = [];
  const cardOf = (name) =>
    name[1] === 'x' ? holdingOf(withoutCards(deal[progressOf(contract, play).turn], play), name[0]).at(-1) : name;
  for (const name of played.split(' ').filter(Boolean)) play.push(cardOf(name));
  const [best, natural] = choices.split(' ').map(cardOf);

  const needed = tricksNeeded(contract);
  const swapped = ([one, other]) => withSwap(deal, one, other);
  const trials = [deal, ...others.map(swapped)].map((each) => {
    const values = solveCards({ ...contract, deal: each, played: play });
    return { deal: formatDeal(each), weight: 1, best: values[best], natural: values[natural] };
  });
  if (isAssumed)
    Object.assign(
      trials[0],
      declarer === 'S' ? { best: needed, natural: needed - 1 } : { best: needed - 1, natural: needed },
    );
  const skill = declarer === 'S' ? 'declarer' : play.length === 0 ? 'lead' : 'defence';
  const position = {
    skill,
    deal: formatDeal(deal),
    dealer,
    vul: 'None',
    auction,
    play,
    systems: ['sayc'],
    acceptable: [best],
    natural,
  };
  const evidence = { gain: 10, makes: declarer === 'S' ? [1, 0] : [0, 1], trials };
  const succeeds = [trials[0].best, trials[0].natural].map((tricks) => tricks >= needed === (declarer === 'S'));
  return { problem: { ...position, ...ideaOf(position, evidence) }, evidence, succeeds };
}

function withSwap(deal, one, other) {
  const changed = (card) => (card === one ? other : card === other ? one : card);
  return Object.fromEntries(Object.entries(deal).map(([seat, hand]) => [seat, hand.map(changed)]));
}
