import {
  type Board,
  bySeat,
  type Card,
  type Deal,
  displayCard,
  displayHolding,
  displayOutcome,
  displaySigned,
  displayStrain,
  progressOf,
  SEAT_NAMES,
  SEATS,
  type Seat,
  STRAINS,
  SUIT_SYMBOLS,
  SUITS,
  withoutCards,
} from '@tenace/domain';
import type { CardValues, Par, PlayPosition, TrickTable } from '@tenace/solver';

const INDENT = 14;

function diagram(hands: Deal): string[] {
  const lines = (seat: Seat): string[] =>
    SUITS.map((suit) => `${SUIT_SYMBOLS[suit]} ${displayHolding(hands[seat], suit)}`);
  const centred = (seat: Seat): string[] => lines(seat).map((line) => ' '.repeat(INDENT) + line);
  const east = lines('E');
  return [
    ...centred('N'),
    ...lines('W').map((west, row) => `${west.padEnd(2 * INDENT)} ${east[row]}`),
    ...centred('S'),
  ];
}

const row = (head: string, cells: readonly (string | number)[]): string =>
  head.padEnd(6) + cells.map((cell) => String(cell).padStart(4)).join('');

export function tableReport(board: Board, table: TrickTable, par: Par): string[] {
  const contracts = par.contracts.map((contract) => displayOutcome(contract, contract.tricks));
  return [
    `dealer ${SEAT_NAMES[board.dealer]}, vulnerable ${board.vul}`,
    ...diagram(board.deal),
    '',
    row('', STRAINS.map(displayStrain)),
    ...SEATS.map((seat) =>
      row(
        SEAT_NAMES[seat],
        STRAINS.map((strain) => table[seat][strain]),
      ),
    ),
    `Par for North-South: ${displaySigned(par.score)} (${contracts.join(', ') || 'passed out'})`,
  ];
}

export function cardsReport(position: PlayPosition, values: CardValues): string[] {
  const { current, turn, won } = progressOf(position, position.played);
  const cards = Object.keys(values) as Card[];
  const totals = [...new Set(Object.values(values))].sort((a, b) => b - a);
  const list = (some: readonly Card[]): string => some.map(displayCard).join(' ');
  return [
    `${SEAT_NAMES[position.declarer]} declares in ${displayStrain(position.strain)}`,
    ...diagram(bySeat((seat) => withoutCards(position.deal[seat], position.played))),
    '',
    `Tricks won: North-South ${won.NS}, East-West ${won.EW}. On the table: ${list(current.cards) || 'nothing'}.`,
    cards.length > 0 ? `Declarer's total after each of ${SEAT_NAMES[turn]}'s cards:` : 'The play is over.',
    ...totals.map((total) => `${String(total).padStart(4)}  ${list(cards.filter((card) => values[card] === total))}`),
  ];
}
