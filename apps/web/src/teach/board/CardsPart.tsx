import { type Card, displayCard, highCardPoints, parseDeal, SEAT_NAMES, SEATS, type Seat } from '@tenace/domain';
import { swapCards, turnedTo, withDealer, withSeat } from '@tenace/lessons/editing';
import { type ReactNode, useState } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { SEAT_OPTIONS, VULNERABLE_OPTIONS } from '../../deals/DealForm.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import type { BoardEditing } from '../editor/editing.ts';
import { CardButtons } from './CardButtons.tsx';

export function CardsPart({ board, change }: BoardEditing): ReactNode {
  const [lifted, setLifted] = useState<Card | null>(null);
  const hands = parseDeal(board.deal);

  function tap(seat: Seat, card: Card): void {
    const isSwap = lifted && !hands[seat].includes(lifted);
    if (isSwap) change(swapCards(board, lifted, card));
    setLifted(isSwap || card === lifted ? null : card);
  }

  return (
    <>
      <p className="teach-prompt" role="status">
        <SuitText
          text={
            lifted
              ? `Now tap a card in another hand, to swap it with the ${displayCard(lifted)}.`
              : 'To move a card, tap it, and then the card to swap it with.'
          }
        />
      </p>
      <div className="teach-hands">
        {SEATS.map((seat) => (
          <section
            key={seat}
            style={{ gridArea: seat }}
            aria-label={`${SEAT_NAMES[seat]}'s hand`}
            data-pupil={seat === board.seat}
          >
            <p>
              <b>{SEAT_NAMES[seat]}</b>
              {seat === board.seat && ', the pupil'} <span className="quiet">{highCardPoints(hands[seat])} HCP</span>
            </p>
            <CardButtons hand={hands[seat]} chosen={lifted ? [lifted] : []} onCard={(card) => tap(seat, card)} />
          </section>
        ))}
      </div>
      <div className="teach-columns">
        <Choice
          legend="Dealer"
          options={SEAT_OPTIONS}
          value={board.dealer}
          onChange={(dealer) => change(withDealer(board, dealer))}
        />
        <Choice
          legend="Vulnerable"
          options={VULNERABLE_OPTIONS}
          value={board.vul}
          onChange={(vul) => change({ ...board, vul })}
        />
        <Choice
          legend="The pupil holds the hand of"
          options={SEAT_OPTIONS}
          value={board.seat}
          onChange={(seat) => change(withSeat(board, seat))}
        />
        {board.seat !== 'S' && (
          <Button className="teach-turn" onClick={() => change(turnedTo(board, 'S'))}>
            Turn the board, so that this hand is South
          </Button>
        )}
      </div>
    </>
  );
}
