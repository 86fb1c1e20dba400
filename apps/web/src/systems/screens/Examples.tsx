import type { Example } from '@tenace/authoring';
import { bracketed } from '@tenace/authoring/calls-so-far';
import { callerAt, displayCall, displayCard, formatHand, highCardPoints, isVulnerable } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { HandDiagram } from '../../bridge/HandDiagram.tsx';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { addressOf } from '../editor/addresses.ts';
import { EXAMPLES_WORKER } from '../editor-worker/editor-worker.ts';
import { type Done, useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import type { Pack } from '../library/system-library.ts';
import { vulnerableOf } from './TryHand.tsx';

type Turn = NonNullable<Example['turn']>;

const auctionOf = ({ situation, call }: Turn): string => [...situation.auction, call].map(displayCall).join(' – ');

function traceOf({ hand, turn }: Example): string {
  if (!turn) return addressOf('hand', { hand: hand.join(' ') });
  const { dealer, vul, auction } = turn.situation;
  const [we, they] = [0, 1].map((after) => isVulnerable(vul, callerAt(dealer, auction.length + after)));
  return addressOf('hand', {
    hand: formatHand(hand),
    calls: bracketed(auction).join(' '),
    vul: vulnerableOf(!!we, !!they),
  });
}

function ExampleHand({ example, isSaved }: { readonly example: Example; readonly isSaved: boolean }): ReactNode {
  const { hand, turn } = example;
  return (
    <li>
      <div>
        {turn && <HandDiagram hand={hand} />}
        <p className={turn ? 'quiet' : 'systems-cards'}>
          <SuitText
            text={turn ? `${highCardPoints(hand)} HCP · ${auctionOf(turn)}` : hand.map(displayCard).join(' ')}
          />
        </p>
      </div>
      {isSaved && (
        <Link href={traceOf(example)} className="button button-plain">
          Why?
        </Link>
      )}
    </li>
  );
}

interface Search extends Done<'examples'> {
  readonly isStale: boolean;
  /** Missing while the rule has a fault. */
  readonly again: (() => void) | undefined;
}

export function useExamples(id: string, files: Pack['files'] | undefined): Search {
  const [seed, setSeed] = useState(1);
  const found = useJob('examples', files ? { files, id, seed } : null, EXAMPLES_WORKER);
  return { ...found, again: files && (() => setSeed(seed + 1)) };
}

/** What the rule does, as it is being written. */
export function Examples({ search, isSaved }: { readonly search: Search; readonly isSaved: boolean }): ReactNode {
  const { output, error, isStale, again } = search;
  const turn = output?.[0]?.turn;
  return (
    <section className="systems-panel paper" aria-label="The effect" aria-busy={isStale}>
      {turn && (
        <>
          <h2>What players are told</h2>
          {turn.situation.auction.length > 0 && (
            <p className="quiet">
              <SuitText text={`In the auction ${auctionOf(turn)}:`} />
            </p>
          )}
          <div className="systems-row systems-told">
            <b className="systems-call">
              <SuitText text={displayCall(turn.call)} />
            </b>
            <MeaningText meaning={turn.meaning} />
          </div>
        </>
      )}
      <div className="systems-row">
        <h2 className="systems-grow">Example hands</h2>
        <Button disabled={!again} onClick={again}>
          Others
        </Button>
      </div>
      <Fault text={error} />
      {!again && <p className="quiet">They appear when the rule is complete and has no fault.</p>}
      {!isStale && output?.length === 0 && (
        <p className="systems-warning">
          No hand was found. The rule may be rare, switched off or impossible, or a rule of higher priority may take all
          its hands.
        </p>
      )}
      <ul className="systems-examples">
        {output?.map((example) => (
          <ExampleHand key={example.hand.join()} example={example} isSaved={isSaved} />
        ))}
      </ul>
      {isStale && <p className="quiet">Looking for hands…</p>}
    </section>
  );
}
