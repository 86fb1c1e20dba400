import {
  formatDeal,
  InputError,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SUIT_NAMES,
  SUITS,
  VULNERABILITIES,
  type Vulnerability,
} from '@tenace/domain';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { SuitSymbol } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { openText } from './library.ts';
import { typedDeal } from './typed-deal.ts';

const DEALERS = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
const VULNERABLE = VULNERABILITIES.map((value) => ({
  value,
  label: { None: 'Nobody', NS: 'N–S', EW: 'E–W', All: 'Both' }[value],
}));

export function DealForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [dealer, setDealer] = useState<Seat>('N');
  const [vul, setVul] = useState<Vulnerability>('None');
  const [fault, setFault] = useState<string | null>(null);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    try {
      const deal = typedDeal((seat, suit) => String(form.get(seat + suit)));
      openText('Your deal', JSON.stringify({ deal: formatDeal(deal), dealer, vul }));
      onDone();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  }

  return (
    <form className="deals-form" onSubmit={submit}>
      <p className="quiet">Type the ranks, as in A K 10 4. Three hands are enough: the fourth gets the rest.</p>
      <div className="deals-hands">
        {SEATS.map((seat) => (
          <fieldset key={seat}>
            <legend>{SEAT_NAMES[seat]}</legend>
            {SUITS.map((suit) => (
              <div key={suit}>
                <SuitSymbol suit={suit} />
                <input
                  name={seat + suit}
                  aria-label={`${SEAT_NAMES[seat]}'s ${SUIT_NAMES[suit]}`}
                  autoCapitalize="characters"
                  autoComplete="off"
                  spellCheck={false}
                />
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      <Choice legend="Dealer" options={DEALERS} value={dealer} onChange={setDealer} />
      <Choice legend="Vulnerable" options={VULNERABLE} value={vul} onChange={setVul} />
      {fault && (
        <p role="alert" className="deals-fault">
          {fault}
        </p>
      )}
      <Button kind="primary" type="submit">
        Use this deal
      </Button>
    </form>
  );
}
