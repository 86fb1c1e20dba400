import {
  type Card,
  getPartner,
  holdingOf,
  type Seat,
  type Suit,
  seatAfter,
  suitOf,
  tricksNeeded,
  winningIndex,
} from '@tenace/domain';
import type { CardTheme } from '../themes.ts';
import { capital, counted, sentences, suitNoun, the } from './phrases.ts';
import { sourceWords } from './source.ts';
import type { Telling } from './telling.ts';

// Each sentence claims only what its theme's detector has checked.

/** The theme's detail, in words. A theme reads only the parts that its detector gives. */
interface Parts extends Telling {
  readonly key: string;
  readonly who: string;
  readonly seat: Seat;
  readonly other: Suit | undefined;
  /** The best card's suit, and the natural one's. */
  readonly suit: string;
  readonly naturalSuit: string;
  /** The suit led. */
  readonly led: string;
}

const ledCard = ({ current }: Telling): Card => current.cards[0] as Card;

const stillNeeded = ({ contract, won, isDeclaring }: Telling): number =>
  (isDeclaring ? tricksNeeded(contract) : 14 - tricksNeeded(contract)) - won.NS;

const isRuff = (telling: Telling, card: Card): boolean =>
  suitOf(card) === telling.contract.strain && suitOf(card) !== suitOf(ledCard(telling));

/** `advice` is given when the defence gains its trick in the suit that it leads. */
function choiceOfSuit(parts: Parts, order: string, advice: string): string {
  const { source } = parts.findings;
  return sentences(order, source?.isOurs && source.kind === suitOf(parts.best) ? advice : sourceWords(parts));
}

function holdUp({ isDeclaring, natural, led, contract }: Parts): string {
  if (!isDeclaring)
    return `Hold up: ${the(natural)} would win, but let declarer have this trick. You keep control of ${led}, and choose when to take your trick.`;
  const aim =
    contract.strain === 'NT'
      ? 'cannot lead it to the one with the long cards'
      : 'cannot use it to give partner the lead';
  return `Hold up: ${the(natural)} would win, but let the defenders have this trick. Each round that you duck takes a card from both of them, and a defender who has run out of the suit ${aim}.`;
}

function ruffOrDiscard(parts: Parts): string {
  const { best, natural, current, contract, turn, name } = parts;
  const winning = current.cards[winningIndex(current.cards, contract.strain)] as Card;
  const verb = isRuff(parts, winning) ? 'overruff' : 'ruff';
  if (isRuff(parts, best))
    return `${capital(verb)}: this trick is worth a trump, and discarding ${the(natural)} lets the chance go.`;
  const owner = turn === 'S' ? 'Your' : `${capital(name(turn))}'s`;
  return `Do not ${verb}. ${owner} trumps are worth more later than ${the(natural)} is on this trick.`;
}

function entry({ who, key, other, seat, name, isLead }: Parts): string {
  if (isLead && other)
    return `Cross to ${who} first. The ${suitNoun(other)} finesse against ${key} has to be led from there.`;
  const opposite = name(getPartner(seat));
  return `Either hand can win this trick, so ask where you will need the lead later. Win in ${who}, and keep ${key} as an entry to ${opposite}.`;
}

function defensiveRuff({ seat, suit, best, holding }: Parts): string {
  if (seat === 'N') return `Play for partner to be short of ${suit}, and to ruff one before declarer can draw trumps.`;
  return `You have only ${holding(best)}. Play the suit now, and you can ruff it before declarer draws your trumps.`;
}

function passive({ other, natural, best, holding, naturalSuit }: Parts): string {
  if (other)
    return `Give nothing away. If declarer is out of ${naturalSuit}, as dummy is, another one lets one hand ruff while the other throws a loser.`;
  return `Give nothing away. A lead from ${holding(natural)} is apt to hand declarer a trick in ${naturalSuit}; one from ${holding(best)} risks no honour of yours, and leaves declarer to do the work.`;
}

function trumpLead({ findings, isOpeningLead }: Parts): string {
  if (!isOpeningLead || findings.source?.kind === 'ruff')
    return 'Lead a trump. Declarer needs ruffs, and each round of trumps takes one from both declarer and dummy.';
  return 'Lead a trump. It opens no side suit for declarer, and takes a trump from both declarer and dummy.';
}

const IDEAS: Readonly<Record<CardTheme, (parts: Parts) => string>> = {
  finesse: ({ key, who, isLead, suit, natural, findings: { detail } }) => {
    if (isLead) return `Take the finesse in ${suit}: lead through ${who}, and play for ${key} to be there.`;
    if (!detail?.seat)
      return `Finesse against ${key}. It can be right even when it loses, because you still have ${the(natural)}.`;
    return `Finesse. Play for ${who} to hold ${key}${detail.also ? ` and ${the(detail.also)}` : ''}, so that a lower card of yours can take a trick.`;
  },
  'ruffing-finesse': ({ key, who }) =>
    `Take a ruffing finesse against ${who}. If ${key} covers, ruff it, and your honours are good; if it does not, discard and let the trick run.`,
  drop: ({ key, who }) =>
    `Play for the drop. If ${who} has ${key} alone by now, it falls under your winner, and the finesse would lose to it.`,
  'refusing-finesse': ({ key, who }) =>
    `Refuse the finesse. If ${who} wins with ${key}, the contract is in danger, and it has better chances when you take this trick.`,
  'hold-up': holdUp,
  duck: ({ isDeclaring, suit }) => {
    if (!isDeclaring)
      return `Duck. Let declarer win this round, and keep your top card in ${suit} for later, when partner may still have one to lead to it.`;
    return `Duck a round of ${suit}. Give up a trick now, and keep the top card ${suit === 'trumps' ? 'so that you stay in control' : 'for a later round, when it can lead to the rest of the suit'}.`;
  },
  unblock: ({ best, suit, turn, name }) =>
    `Unblock. If ${the(best)} is kept, it will win a later round in the short hand and cut off the long ${suit} in ${turn === 'N' ? 'your hand' : name('N') === 'dummy' ? 'dummy' : "partner's hand"}.`,
  overtake: ({ turn, name }) =>
    `Overtake, although ${turn === 'N' ? 'your own' : `${name('N')}'s`} card could hold the trick. The next lead needs to come from ${name(turn)}.`,
  entry,
  'ruff-in-dummy': ({ who, suit }) =>
    `Use the trumps in ${who} to ruff ${suit}, before they are drawn. A ruff there is an extra trick.`,
  'draw-trumps': ({ natural }) => `Draw trumps now. If you play ${the(natural)} first, a defender may get a ruff.`,
  'discard-loser': ({ other, isLead, suit, natural, ...rest }) => {
    const loser = `a ${suitNoun(other as Suit)} loser`;
    if (isLead) return `Play ${suit} at once, and throw ${loser} on them before the defenders can get in to take it.`;
    return isRuff({ ...rest, isLead, natural }, natural)
      ? `Throw ${loser} instead of ruffing. That trick would be lost anyway, and you keep your trumps.`
      : `Throw ${loser} while you can. The ${suitNoun(suitOf(natural))} can wait.`;
  },
  'set-up': ({ suit }) =>
    `Set up the ${suit}. The suit can give you more than its top tricks, but you must start on it now, while you have the time and the entries.`,
  'safety-play': ({ natural }) =>
    `Play safe. ${capital(the(natural))} often brings an overtrick, but it risks the contract, which is worth far more at IMPs.`,
  endplay: ({ who }) =>
    `Give ${who} the lead. Whatever ${who} plays next gives you a trick that you could not make by leading yourself.`,
  'ruff-high': ({ who, natural }) => `Ruff high. If ${who} is out of the suit too, ${the(natural)} will be overruffed.`,
  'ruff-or-discard': ruffOrDiscard,
  cover: (parts) =>
    `Cover ${the(ledCard(parts))}. If you play low it can be run; covering makes the other side spend two high cards on one trick, which can promote a lower card of ${parts.isDeclaring ? 'yours' : "yours or partner's"}.`,
  'no-cover': (parts) =>
    `Do not cover ${the(ledCard(parts))}. Covering is right when it promotes a card for your side; here ${the(parts.natural)} is worth more if you keep it.`,
  'second-hand-low': ({ natural, turn, name }) =>
    `Second hand low. ${turn === 'N' ? 'You play' : `${capital(name('N'))} plays`} last to this trick, so there is no need to spend ${the(natural)} on a small card.`,
  'second-hand-high': ({ key, findings }) => {
    const rule = 'Second hand usually plays low, but not here.';
    if (!findings.detail?.seat)
      return `${rule} Put in the honour now, so that third hand has to beat it or lose the trick.`;
    return `${rule} If you play low, ${key || 'the other side'} can win this trick, and it is one that your side needs.`;
  },
  'third-hand-high': ({ natural }) =>
    `Third hand high. Win the trick or force out a high card; ${the(natural)} does too little.`,
  'keep-honour': ({ natural, key }) =>
    `Third hand does not always play high. Dummy still has ${key}, so keep ${the(natural)} to beat it.`,
  'defensive-ruff': defensiveRuff,
  'trump-promotion': ({ isLead, suit }) =>
    isLead
      ? `Play for a trump promotion. If partner is out of ${suit} too, declarer must ruff high or be overruffed, and either way the defence gains a trump trick.`
      : 'Ruff high, for an uppercut. If it is overruffed, that costs the other side a high trump, and promotes a trump trick for the defence.',
  force: ({ who, suit }) =>
    `Make ${who} ruff. Each round of ${suit} shortens the long trumps, until a defender has as many.`,
  'cash-out': (parts) => {
    const { other, suit, natural } = parts;
    if (other)
      return `Cash your ${suit} while you can reach them. After ${the(natural)} there may be no way back to them in time.`;
    const needed = stillNeeded(parts);
    return `Take your tricks. You need ${counted(needed, 'more trick')}, and the time to take ${needed === 1 ? 'it' : 'them'} is now: after ${the(natural)} there may be no second chance.`;
  },
  switch: (parts) =>
    choiceOfSuit(
      parts,
      `Switch to ${parts.suit}.`,
      'The defence needs a trick there, and has to play the suit before it is too late.',
    ),
  return: (parts) =>
    choiceOfSuit(
      parts,
      `Return partner's ${parts.suit}.`,
      'The defence needs its tricks there, and another suit gives declarer time.',
    ),
  continue: (parts) =>
    choiceOfSuit(
      parts,
      `Go on with ${parts.suit}.`,
      'The defence needs its tricks there, and another suit gives declarer time.',
    ),
  discard: ({ natural, holding, findings, naturalSuit }) =>
    findings.detail?.seat
      ? `Keep ${holding(natural)}. You will need the tricks that your ${naturalSuit} can win.`
      : `Keep ${holding(natural)} as a guard. If you let one go, the other side makes an extra trick in ${naturalSuit}.`,
  'trump-lead': trumpLead,
  passive,
  'short-suit-lead': ({ held, best, suit }) =>
    `Lead your ${holdingOf(held, suitOf(best)).length === 1 ? 'singleton' : 'doubleton'}. If your side gets in before your trumps are drawn, you can ruff ${suit}.`,
  'partners-suit': ({ suit }) =>
    `Lead partner's suit. Partner has shown ${suit}, and that is a better guide to your side's tricks than your own cards are.`,
  'sequence-lead': ({ best, holding }) =>
    `Lead from your sequence, ${holding(best)}. Touching honours take or set up tricks, and seldom give one away.`,
  'major-lead': ({ suit }) =>
    `Lead the unbid major. Opponents with a fit in a major usually play there, so partner is likely to have some ${suit}, and that is where your side's tricks can be set up.`,
  'long-suit-lead': ({ best, holding }) =>
    `Lead your longest suit, ${holding(best)}. At notrump the defence races to set up its long cards, and the opening lead is your start in that race.`,
  'attacking-lead': ({ best, holding, suit }) =>
    `Attack. A lead from ${holding(best)} can cost a trick, but the defence must get its ${suit} going before declarer has time for enough tricks elsewhere.`,
};

export function ideaWords(theme: CardTheme, telling: Telling): string {
  const { card, seat = seatAfter(telling.turn, 1), suit } = telling.findings.detail ?? {};
  return IDEAS[theme]({
    ...telling,
    key: card ? the(card) : '',
    who: telling.name(seat),
    seat,
    other: suit,
    suit: telling.suitName(suitOf(telling.best)),
    naturalSuit: telling.suitName(suitOf(telling.natural)),
    led: telling.suitName(suitOf(telling.current.cards[0] ?? telling.best)),
  });
}
