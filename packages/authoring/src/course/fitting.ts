// Whether what is written holds for a system.
import { type BiddingSystem, bidOut, type Systems } from '@tenace/bidding';
import { callerAt, contractOf, parseDeal, sideOf } from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { type Agreement, boardWith, type Edition, scriptIn, type WrittenBoard } from './written.ts';

export const editionOf = ({ base }: BiddingSystem): Edition => (base === 'acol' ? 'acol' : 'sayc');

const AGREEMENTS: Record<Agreement, (system: BiddingSystem) => string> = {
  notrump: ({ settings }) => settings.notrump.join(),
  majors: editionOf,
  leads: ({ carding }) => `${carding.leads} ${carding['ace-king']}`,
};

export const agreeOn = (agreements: readonly Agreement[], one: BiddingSystem, other: BiddingSystem): boolean =>
  agreements.every((name) => AGREEMENTS[name](one) === AGREEMENTS[name](other));

/** The board as the systems bid it, if they make the written calls and then reach the contract unopposed. */
export function fittedBoard(written: WrittenBoard, systems: Systems): LessonBoard | null {
  const { dealer } = written;
  const auction = bidOut(systems, { deal: parseDeal(written.deal), dealer, vul: 'None' });
  const contract = contractOf({ dealer, auction });
  if (!contract || `${contract.level}${contract.strain} by ${contract.declarer}` !== written.contract) return null;
  const { moves } = scriptIn(written.bidding);
  const isUnopposed = auction.every(
    (call, step) =>
      step < moves.length || call === 'Pass' || sideOf(callerAt(dealer, step)) === sideOf(contract.declarer),
  );
  return isUnopposed && moves.every((call, step) => call === auction[step]) ? boardWith(written, auction) : null;
}
