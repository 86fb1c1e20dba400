import { cardingOf, otherSide, sideOf } from '@tenace/domain';
import { type AgreementId, agreementsOf } from '@tenace/robots/agreements';
import { type ReactNode, useState } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useTable } from './context.ts';
import './CardingButton.css';

function Agreements(): ReactNode {
  const { state, meanings } = useTable();
  if (!meanings) return <p className="quiet">…</p>;
  const us = sideOf(state.user_position);
  const ours = agreementsOf(cardingOf(meanings.carding[us]));
  const theirs = agreementsOf(cardingOf(meanings.carding[otherSide(us)]));
  return (
    <dl className="carding">
      {(Object.keys(ours) as AgreementId[]).map((id) => (
        <div key={id}>
          <dt>{ours[id].title}</dt>
          {ours[id].text === theirs[id].text ? (
            <dd>{ours[id].text}</dd>
          ) : (
            <dd>
              <p>
                <b>We:</b> {ours[id].text}
              </p>
              <p>
                <b>They:</b> {theirs[id].text}
              </p>
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

/** Law 40: the robots' agreements are open to everyone at the table. */
export function CardingButton(): ReactNode {
  const { strategy } = useTable().state;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Leads and signals</Button>
      {open && (
        <Dialog title="Leads and signals" onClose={() => setOpen(false)}>
          <p>
            You are playing with {LEVEL_NAMES[strategy]} robots.{' '}
            {strategy === 'baseline'
              ? 'They make standard leads, but do not signal. Club and Expert robots follow all these agreements.'
              : 'They follow these agreements, unless another card looks better.'}
          </p>
          <Agreements />
        </Dialog>
      )}
    </>
  );
}
