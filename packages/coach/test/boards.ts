import {
  afterMove,
  chooserOf,
  dealCards,
  formatDeal,
  legalCards,
  parseBoard,
  randomItem,
  remainingCards,
  SEATS,
  seededRandom,
  suitOf,
} from '@tenace/domain';

export const STAKES = { scoring: 'imps' } as const;

const words = (text) => text.split(' ').filter(Boolean);

/** South deals. */
export const boardOf = (deal, calls, cards = '') =>
  parseBoard({ deal, dealer: 'S', vul: 'None', auction: words(calls), play: words(cards) });

// South is in 7NT with twelve top tricks. The thirteenth needs the club finesse.
export const KING_ONSIDE = 'N:432.432.5432.AQ4 T765.T765.87.T97 AKQJ.AKQJ.AKQ.32 98.98.JT96.KJ865';
export const KING_OFFSIDE = 'N:432.432.5432.AQ4 T765.T765.87.KT7 AKQJ.AKQJ.AKQ.32 98.98.JT96.J9865';
export const SLAM = '2C Pass 2D Pass 7NT Pass Pass Pass';
export const TO_THE_FINESSE = 'DJ D2 D7 DA C2 C5';

/** Six to eight tricks of random cards in 4♠ by South. */
export function randomEnding(seed) {
  const random = seededRandom(seed);
  let board = boardOf(formatDeal(dealCards(random)), '1S Pass 4S Pass Pass Pass');
  while (board.played.length < 24 + (seed % 8)) board = afterMove(board, randomItem(legalCards(board), random));
  return board;
}

/** The same play, with the two hidden hands' top cards of a suit changing places; null if they share no suit. */
export function withHiddenSwap(board) {
  const [one, other] = SEATS.filter((seat) => seat !== 'N' && seat !== chooserOf(board));
  for (const given of remainingCards(board, one)) {
    const taken = remainingCards(board, other).find((card) => suitOf(card) === suitOf(given));
    if (!taken) continue;
    const swap = (hand) => hand.map((card) => (card === given ? taken : card === taken ? given : card));
    return { ...board, deal: { ...board.deal, [one]: swap(board.deal[one]), [other]: swap(board.deal[other]) } };
  }
  return null;
}
