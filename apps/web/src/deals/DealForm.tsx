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
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, type Option } from '../ui/Choice.tsx';
import { typedDeal } from './typed-deal.ts';

export const SEAT_OPTIONS: readonly Option<Seat>[] = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
export const VULNERABLE_OPTIONS: readonly Option<Vulnerability>[] = VULNERABILITIES.map((value) => ({
  value,
  label: { None: 'Nobody', NS: 'N–S', EW: 'E–W', All: 'Both' }[value],
}));

interface Typed {
  /** By seat and suit, as `NS` for North's spades. */
  readonly holdings: Readonly<Record<string, string>>;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
}

const BLANK: Typed = { holdings: {}, dealer: 'N', vul: 'None' };

interface DealFormProps {
  readonly onDeal: (board: Pick<Typed, 'dealer' | 'vul'> & { readonly deal: string }) => void;
}

export function DealForm({ onDeal }: DealFormProps): ReactNode {
  const [typed, setTyped] = useTabState('typed-deal', BLANK);
  const { holdings, dealer, vul } = typed;
  const [fault, setFault] = useState<string | null>(null);

  const change = (fields: Partial<Typed>): void => setTyped({ ...typed, ...fields });

  function clear(): void {
    setTyped(BLANK);
    setFault(null);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      const deal = typedDeal((seat, suit) => holdings[seat + suit] ?? '');
      onDeal({ deal: formatDeal(deal), dealer, vul });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  }

  return (
    <form className="deals-form" onSubmit={submit}>
      <p className="quiet">
        Type the ranks, as in A K 10 x, with x for a small card and a dash for a void. Three hands are enough: the
        fourth gets the rest.
      </p>
      <div className="deals-hands">
        {SEATS.map((seat) => (
          <fieldset key={seat}>
            <legend>{SEAT_NAMES[seat]}</legend>
            {SUITS.map((suit) => (
              <div key={suit}>
                <SuitSymbol suit={suit} />
                <input
                  value={holdings[seat + suit] ?? ''}
                  onChange={({ target }) => change({ holdings: { ...holdings, [seat + suit]: target.value } })}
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
      <Choice legend="Dealer" options={SEAT_OPTIONS} value={dealer} onChange={(next) => change({ dealer: next })} />
      <Choice legend="Vulnerable" options={VULNERABLE_OPTIONS} value={vul} onChange={(next) => change({ vul: next })} />
      <div className="deals-row deals-done">
        {fault && (
          <p role="alert" className="deals-fault">
            {fault}
          </p>
        )}
        <Button kind="primary" type="submit">
          Use this deal
        </Button>
        <Button onClick={clear}>Clear</Button>
      </div>
    </form>
  );
}
