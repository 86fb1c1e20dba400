import { FILE_BIDDER } from '@tenace/authoring/file-bidder';
import { chooseCall, loadSystem } from '@tenace/bidding';
import { bySide, type Call, callerAt, isAuctionOver, parseDeal } from '@tenace/domain';
import type { FileRecord } from '@tenace/formats';
import type { OpenedLesson } from '@tenace/formats/lessons';
import { lessonFromFile, withMissingHands } from '@tenace/formats/lessons';
import type { Lesson, LessonBoard } from '@tenace/lessons';

/** They run in the editor's worker. */
export const TEACHING_JOBS = {
  /** The board's auction, finished by the systems. */
  bidOn({ systems, board }: Pick<Lesson, 'systems'> & { board: LessonBoard }): Call[] {
    const loaded = bySide((side) => loadSystem(systems[side].source));
    const [{ dealer, vul }, hands] = [board, parseDeal(board.deal)];
    let auction = [...board.auction];
    while (!isAuctionOver(auction))
      auction = [
        ...auction,
        chooseCall(loaded, { dealer, vul, auction }, hands[callerAt(dealer, auction.length)]).call,
      ];
    return auction;
  },

  readLesson: ({ bytes, name }: { bytes: Uint8Array; name: string }): OpenedLesson =>
    lessonFromFile(bytes, name, FILE_BIDDER),

  dealMissingHands: (record: FileRecord): ReturnType<typeof withMissingHands> => withMissingHands(record, FILE_BIDDER),
};
