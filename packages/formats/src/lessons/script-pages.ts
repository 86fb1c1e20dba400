// A Bridge Classroom script, cut into pages at each directive that waits for the pupil.
import { type Call, type Card, isCard, SEATS, type Seat } from '@tenace/domain';
import { callIn, DIRECTIVE } from '../pbn/script.ts';
import { commentText } from '../pbn/sections.ts';
import { cueText } from '../teaching.ts';

export interface ScriptPage {
  text: string;
  /** The answers to the question that ends it, the script's own first. */
  asks: { readonly kind: 'call'; readonly moves: Call[] } | { readonly kind: 'card'; readonly moves: Card[] } | null;
  /** Cards of earlier tricks, and of the trick being played. */
  readonly gone: [Card, Seat][];
  readonly onTable: [Card, Seat][];
  shown: Seat[];
  isReset: boolean;
  /** It is meant for another seat, or for the end. */
  isAside: boolean;
  isRotated: boolean;
}

const SUIT_LETTERS: Readonly<Record<string, string>> = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };

/** Each card, with the seat last named before it. */
function cardsIn(text: string): [Card, Seat][] {
  let seat: Seat = 'S';
  return [...text.toUpperCase().matchAll(/([NESW]) ?:|([SHDC])(10|[2-9TJQKA])/g)].flatMap(([, named, suit, rank]) => {
    seat = (named as Seat | undefined) ?? seat;
    const card = `${suit}${rank === '10' ? 'T' : rank}`;
    return isCard(card) ? [[card, seat] as [Card, Seat]] : [];
  });
}

export const cardsSpokenOf = (text: string): Card[] =>
  cardsIn(
    (text.match(/[♠♥♦♣](?:10|[2-9TJQKA])/g) ?? []).join().replace(/[♠♥♦♣]/g, (sign) => SUIT_LETTERS[sign] ?? ''),
  ).map(([card]) => card);

/** These speak of buttons that the table does not have. */
const BUTTONS = [
  /,? (?:then|and) click (?:on )?(?:NEXT|BID|ROTATE)(?: above)?(?=\.)/g,
  /(?:When you have made your choice,? c|\bC)lick(?: (?:on )?(?:NEXT|BID|ROTATE)| ?(?=for|to see))(?: ?(?:to see|for) the (?:complete|full) \w+| above| to continue)?\./g,
];

const pageText = (written: string): string =>
  cueText(
    BUTTONS.reduce((text, button) => text.replace(button, ''), commentText(written.replace(/(?<=\d)\\NT?/g, 'NT'))),
  );

const blankPage = (): ScriptPage => ({
  ...{ text: '', asks: null, gone: [], onTable: [], shown: [] },
  ...{ isReset: false, isAside: false, isRotated: false },
});

export function scriptPages(script: string): ScriptPage[] {
  const pages = [blankPage()];
  let [from, page] = [0, pages[0] as ScriptPage];
  let [accepted, lastCalls]: [Call[], Call[] | undefined] = [[], undefined];
  const turn = (): void => {
    page = blankPage();
    pages.push(page);
  };
  for (const { 0: whole, 1: written = '', 2: argument = '', index } of script.matchAll(DIRECTIVE)) {
    const name = written.toLowerCase();
    page.text += script.slice(from, index);
    from = index + whole.length;
    const seats = SEATS.filter((seat) => /^all$/i.test(argument) || argument.toUpperCase().includes(seat));
    // What is said once all the hands are on show, or for another role, is a page of its own.
    if ((name === 'role' || (name === 'show' && seats.length === 4)) && page.text.trim()) turn();
    if (name === 'show') page.shown = seats;
    else if (name === 'role' || name === 'stage') page.isAside ||= /leader|defender|post-play/i.test(argument);
    else if (name === 'play') page.gone.push(...cardsIn(argument));
    else if (name === 'showcards') page.onTable.push(...cardsIn(argument));
    else if (name === 'reset') page.isReset = true;
    else if (name === 'accept')
      (lastCalls ?? accepted).push(...argument.split(/[\s,]+/).flatMap((word) => callIn(word) ?? []));
    else if (name === 'bid') {
      const call = callIn(argument);
      lastCalls = call ? [call, ...accepted] : [];
      [page.asks, accepted] = [{ kind: 'call', moves: lastCalls }, []];
    } else if (name === 'choose-card') page.asks = { kind: 'card', moves: cardsIn(argument).map(([card]) => card) };
    page.isRotated ||= name === 'rotate';
    if (/^(?:next|rotate|choose-card)$/.test(name)) lastCalls = undefined;
    if (/^(?:next|rotate|choose-card|bid)$/.test(name)) turn();
  }
  page.text += script.slice(from);
  return pages.map((each) => ({ ...each, text: pageText(each.text) }));
}
