import {
  type Board,
  type Card,
  checkPlay,
  contractOf,
  formatDeal,
  InputError,
  SEAT_NAMES,
  type Seat,
} from '@tenace/domain';
import type { FileRecord } from '../entry.ts';
import { withAuction } from '../records.ts';
import { parseRecordedDeal, unknownSeats } from '../setting.ts';
import { type Bidder, wholeDeal } from './whole-deal.ts';

type Given = Pick<Board, 'deal' | 'dealer' | 'vul' | 'auction' | 'played'>;

const listed = (seats: readonly Seat[]): string =>
  new Intl.ListFormat('en-GB').format(seats.map((seat) => SEAT_NAMES[seat]));

/** A revoke by a hand that the file leaves out is seen only once that hand is dealt. */
function legalPart({ played, ...plan }: Given): readonly Card[] {
  const contract = contractOf(plan);
  for (let count = played.length; contract && count > 0; count--) {
    try {
      checkPlay(plan.deal, contract, played.slice(0, count));
      return played.slice(0, count);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [];
}

/** `remarks` say what was done. */
export function dealTheRest(
  given: Given,
  placed: ReadonlyMap<Card, Seat>,
  bidder: Bidder | undefined,
): Pick<Given, 'deal' | 'played'> & { remarks: string[] } {
  const missing = unknownSeats(given.deal);
  if (missing.length === 0) return { deal: given.deal, played: given.played, remarks: [] };
  const judge = given.auction.length > 0 ? bidder : undefined;
  const { deal, fits } = wholeDeal(given, placed, judge);
  const how = !judge ? 'at random' : fits ? 'to fit the auction in SAYC' : 'as near to the auction as SAYC allows';
  const remarks = [`The file leaves out ${listed(missing)}, whose cards are dealt ${how}.`];
  const played = legalPart({ ...given, deal });
  if (played.length < given.played.length)
    remarks.push(`The play is kept only up to card ${played.length}: no deal was found that allows the next.`);
  return { deal, played, remarks };
}

/** A record that lacks hands, as one that can be played. Its first comment is the remark. */
export function withMissingHands(record: FileRecord, bidder: Bidder): { record: FileRecord; remark: string } {
  const { auction } = withAuction(record);
  const given = { dealer: record.dealer ?? 'N', vul: record.vul ?? 'None', auction, played: record.play };
  const judge = auction.length === record.auction.length ? bidder : undefined;
  const { deal, played, remarks } = dealTheRest({ ...given, deal: parseRecordedDeal(record.deal) }, new Map(), judge);
  const [remark, end] = [remarks.join(' '), record.auction.length + played.length];
  const comments = (record.comments ?? []).map(({ after, text }) => ({ after: Math.min(after, end), text }));
  return {
    record: {
      ...record,
      deal: formatDeal(deal),
      play: [...played],
      comments: [{ after: 0, text: remark }, ...comments],
    },
    remark,
  };
}
