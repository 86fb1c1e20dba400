import {
  type Annotations,
  type Board,
  callerAt,
  contractOf,
  displayCall,
  displayCard,
  displayOutcome,
  displaySigned,
  playersOf,
  resultOf,
  SEAT_NAMES,
} from '@tenace/domain';
import type { ReactNode } from 'react';
import { MeaningText } from '../bridge/MeaningText.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { lastStep } from './steps.ts';

function latestMove(board: Board): string {
  const contract = contractOf(board);
  const card = board.played.at(-1);
  const player = contract && playersOf(contract, board.played).at(-1);
  if (card && player) {
    return `${SEAT_NAMES[player]} ${board.played.length % 4 === 1 ? 'leads' : 'plays'} ${displayCard(card)}.`;
  }
  const call = board.auction.at(-1);
  if (!call) return `${SEAT_NAMES[board.dealer]} deals.`;
  return `${SEAT_NAMES[callerAt(board.dealer, board.auction.length - 1)]}: ${displayCall(call)}`;
}

function ending(board: Board): string | null {
  const result = resultOf(board);
  if (!result) return null;
  if (!result.contract || result.tricks === null) return 'Passed out.';
  const claim = board.played.length < 52 ? `Declarer ends with ${counted(result.tricks, 'trick')}. ` : '';
  return `${claim}${displayOutcome(result.contract, result.tricks)}, N–S ${displaySigned(result.scoreNS)}`;
}

/** The latest move of `board`, with what the record says about it. */
export function Commentary({ board, notes }: { readonly board: Board; readonly notes: Annotations }): ReactNode {
  const step = lastStep(board);
  const meaning = notes.alerts?.find(({ index }) => index === step - 1);
  const comments = notes.comments?.filter(({ after }) => after === step).map(({ text }) => text);
  const end = ending(board);
  return (
    <div className="viewer-commentary" role="status">
      <b>
        <SuitText text={latestMove(board)} />
      </b>
      {meaning && <MeaningText meaning={meaning} />}
      {end && (
        <b>
          <SuitText text={end} />
        </b>
      )}
      {comments?.[0] && (
        <p className="viewer-comments">
          <SuitText text={comments.join('\n')} />
        </p>
      )}
    </div>
  );
}
