import { CARDING_AGREEMENTS } from '@tenace/robots/agreements';
import { type ReactNode, useState } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useTable } from './context.ts';
import './CardingButton.css';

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
          <dl className="carding">
            {Object.values(CARDING_AGREEMENTS).map(({ title, text }) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
