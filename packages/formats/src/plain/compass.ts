// Diagrams as in a book or an e-mail: North above, West and East side by side, and South below. Named hands may stand anyhow.
import { bySeat, InputError, type Seat } from '@tenace/domain';
import type { Part } from '../pages.ts';
import { cardsOf, diagramPage, type WrittenHands } from '../written-hands.ts';
import { type Band, bandsIn } from './bands.ts';
import { BOARD_HEADING, boardIn, dealerIn, vulnerabilityIn } from './captions.ts';

/** So that a long file of something else is refused quickly. */
const LOOKED_AT = 100_000;

export const hasDiagram = (text: string): boolean => bandsIn(text.slice(0, LOOKED_AT)).next().value.hands.length > 0;

/** By the number of hands in each band. One hand above another may be partners or not, so those are not guessed. */
const SEATINGS: Readonly<Record<string, readonly Seat[]>> = {
  121: ['N', 'W', 'E', 'S'],
  12: ['N', 'W', 'E'],
  2: ['W', 'E'],
};

function seatsOf(bands: readonly Band[]): readonly Seat[] | undefined {
  const named = bands.flatMap(({ hands, seats }): readonly (Seat | undefined)[] => seats ?? hands.map(() => undefined));
  if (!named.includes(undefined) && new Set(named).size === named.length) return named as Seat[];
  const usual = SEATINGS[bands.map(({ hands }) => hands.length).join('')];
  return usual?.every((seat, place) => seat === (named[place] ?? seat)) ? usual : undefined;
}

/** `after` are the words below the diagram, which count when those above are silent. */
function partOf(bands: readonly Band[], after: readonly string[], place: number): Part {
  const [line, seats] = [bands[0]?.line ?? 1, seatsOf(bands)];
  const words = bands.flatMap((band) => band.words);
  const given = bands.flatMap((band) => band.hands);
  const hands: WrittenHands = bySeat((seat) => given[seats?.indexOf(seat) ?? -1] ?? '');
  return (
    diagramPage(line, hands, () => []) ?? {
      line,
      board: boardIn(words) ?? place,
      setting() {
        if (!seats)
          throw new InputError(
            'It is not clear whose hands these are. Write the seat above each, or put West and East side by side, below North.',
          );
        const [dealer, vul] = [dealerIn(words) ?? dealerIn(after), vulnerabilityIn(words) ?? vulnerabilityIn(after)];
        return { ...cardsOf(hands), dealer, vul, notes: {} };
      },
      replay: () => undefined,
    }
  );
}

export function* readCompass(file: string): Generator<Part> {
  let bands: Band[] = [];
  let place = 1;
  for (const band of bandsIn(file)) {
    const heading = band.words.findIndex((text) => BOARD_HEADING.test(text));
    const isEnd = band.hands.length === 0;
    const isNext = heading >= 0 && boardIn(bands.flatMap(({ words }) => words)) !== null;
    if (bands.length === 0 || (!isEnd && !isNext && seatsOf([...bands, band]))) {
      bands.push(band);
      continue;
    }
    // Words before the next board's heading belong to this one.
    const own = isEnd && heading < 0 ? band.words.length : Math.max(0, heading);
    const part = partOf(bands, band.words.slice(0, own), place);
    if (!('texts' in part)) place++;
    yield part;
    bands = [{ ...band, words: band.words.slice(own) }];
  }
}
