import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Risk, useRisk } from '../storage/persistence.ts';

const RISKS: Readonly<Record<Risk, { readonly warning?: string; readonly advice: string }>> = {
  none: {
    advice: 'This browser has agreed to keep them. They will go only if you clear its website data.',
  },
  'after-a-week': {
    warning: 'This browser clears your games if you do not open Tenace for seven days.',
    advice:
      'It does not once Tenace is on your home screen: tap Share, then Add to Home Screen (on a Mac, Add to Dock). ' +
      'Tenace starts empty there, so save your games first, and open the file there.',
  },
  'when-short-of-space': {
    warning: 'This browser may clear your games if the device runs short of space, or when a private window closes.',
    advice: 'Save them to a file now and then.',
  },
};

/** For the home page: a line, for as long as the games are at risk. */
export function StorageWarning(): ReactNode {
  const { warning } = RISKS[useRisk() ?? 'none'];
  return (
    warning && (
      <p className="home-warning">
        {warning} <Link href="/player">How to keep them</Link>
      </p>
    )
  );
}

function Offline(): ReactNode {
  const { isSuccess } = useQuery({
    queryKey: ['offline'],
    queryFn: () => navigator.serviceWorker.ready.then(() => true),
    enabled: isSecureContext,
  });
  if (!isSecureContext) return <p>At this address Tenace needs the network each time that you open it.</p>;
  return (
    <p>{isSuccess ? 'Tenace is on this device, and plays with no network.' : 'Tenace still needs the network.'}</p>
  );
}

export function InThisBrowser(): ReactNode {
  const risk = useRisk();
  return (
    <section className="paper">
      <h2>Your games are in this browser</h2>
      <p>Each call and card is saved on this device, and is sent nowhere.</p>
      {risk && (
        <p>
          <b>{RISKS[risk].warning}</b> {RISKS[risk].advice}
        </p>
      )}
      <Offline />
    </section>
  );
}
