import { useMutation } from '@tanstack/react-query';
import { bySeat, isAuctionOver, type Move, remainingCards, SEAT_NAMES, seatOnTurn } from '@tenace/domain';
import { boardAt, type LessonBoard, scriptOf } from '@tenace/lessons';
import { endAt, startAt, withAuction, withMove } from '@tenace/lessons/editing';
import type { ReactNode } from 'react';
import { DealDiagram } from '../../bridge/HandDiagram.tsx';
import { useTabState } from '../../storage/useTabState.ts';
import { EDITOR_WORKER } from '../../systems/editor-worker/editor-worker.ts';
import { Button } from '../../ui/Button.tsx';
import { type BoardEditing, useEditing } from '../editor/editing.ts';
import { once } from '../editor/MoveButtons.tsx';
import { MoveChooser } from './MoveChooser.tsx';
import { ScriptTable } from './ScriptTable.tsx';
import { SetAside } from './SetAside.tsx';
import { WordsHere } from './WordsHere.tsx';

/** The place after the last move, however many there come to be. */
const END = -1;

function turnWords(board: LessonBoard, step: number): string {
  const [seat, cards] = [seatOnTurn(boardAt(board, step)), step - board.auction.length];
  if (!seat) return 'The board is over';
  if (cards < 0 || !isAuctionOver(board.auction)) return `${SEAT_NAMES[seat]}'s call`;
  return cards === 0
    ? `${SEAT_NAMES[seat]}'s opening lead`
    : `${SEAT_NAMES[seat]}'s card at trick ${Math.floor(cards / 4) + 1}`;
}

export function ScriptPart(editing: BoardEditing): ReactNode {
  const { board, number, change } = editing;
  const { id, lesson } = useEditing();
  const [place, setPlace] = useTabState(`script place ${id} ${number}`, END);
  const script = scriptOf(board);
  const step = place === END ? script.length : Math.min(place, script.length);
  const [state, move] = [boardAt(board, step), script[step]];
  const isOver = seatOnTurn(state) === null;
  const bidding = useMutation({
    async mutationFn(): Promise<void> {
      change(withAuction(board, await EDITOR_WORKER.ask('bidOn', { systems: lesson.systems, board })));
      setPlace(END);
    },
  });

  function make(made: Move): void {
    change(withMove(board, step, made));
    // An answer stays in sight beside its question.
    setPlace(move || board.questions.some((question) => question.step === step) ? step : END);
  }

  return (
    <div className="teach-columns teach-scripting">
      <div className="teach-stack">
        <DealDiagram deal={bySeat((seat) => remainingCards(state, seat))} points={state.played.length === 0} />
        <ScriptTable board={board} step={step} onStep={setPlace} />
        <p className="quiet">
          Tap a call or card to change it, or to add words there. After the last one, the robots bid and play for
          themselves.
        </p>
      </div>
      <div className="teach-stack teach-turn-editor">
        <div className="teach-row">
          <h2 className="teach-grow">{turnWords(board, step)}</h2>
          <Button
            className="teach-square"
            aria-label="The move before"
            disabled={step === 0}
            onClick={() => setPlace(step - 1)}
          >
            ←
          </Button>
          <Button
            className="teach-square"
            aria-label="The move after"
            disabled={!move}
            onClick={() => setPlace(step + 1)}
          >
            →
          </Button>
        </div>
        <MoveChooser key={step} state={state} chosen={move} onMove={make} />
        <div className="teach-row">
          {!isAuctionOver(board.auction) && (
            <Button disabled={bidding.isPending} onClick={() => bidding.mutate()}>
              Let the system bid on
            </Button>
          )}
          {move && <Button onClick={once(() => change(endAt(board, step)))}>Clear from here on</Button>}
          {!isOver &&
            (step === board.start ? (
              <p className="quiet">The pupil starts here.</p>
            ) : (
              <Button onClick={() => change(startAt(board, step))}>Start the pupil here</Button>
            ))}
        </div>
        {bidding.error && <p role="alert">{bidding.error.message}</p>}
        <WordsHere key={`words ${step}`} {...editing} step={step} />
        <SetAside {...editing} step={step} />
      </div>
    </div>
  );
}
