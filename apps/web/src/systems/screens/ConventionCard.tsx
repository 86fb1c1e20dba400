import { type Auction, displayCall } from '@tenace/domain';
import { CARDING_AGREEMENTS } from '@tenace/robots/agreements';
import type { ReactNode } from 'react';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { useEditing } from '../editor/editing.ts';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { auctionsOf, titleOf } from '../words.ts';
import './ConventionCard.css';

const ANSWERED = ['1C', '1D', '1H', '1S', '1NT', '2C', '2H', '2NT'] as const;

const SECTIONS: readonly { readonly title: string; readonly auction: Auction }[] = [
  { title: 'Opening bids', auction: [] },
  ...ANSWERED.map((bid) => ({ title: `Replies to ${displayCall(bid)}`, auction: [bid, 'Pass'] as const })),
  { title: 'When they overcall 1♦ with 1♠', auction: ['1D', '1S'] },
  { title: 'When they open 1♥', auction: ['1H'] },
  { title: 'When they open 1NT', auction: ['1NT'] },
];

/** The agreements of the first round. Calls that only the general principles make are left out. */
export function ConventionCard(): ReactNode {
  const { pack, outline } = useEditing();
  const { output, error } = useJob('calls', { files: pack.files, auctions: SECTIONS.map(({ auction }) => auction) });
  const departures = outline.chapters.some((chapter) => chapter.isBuiltIn)
    ? outline.chapters.flatMap(({ enabled, rules }) => rules.filter((line) => enabled && line.origin !== 'base'))
    : [];
  const inUse = outline.chapters.filter((chapter) => chapter.enabled).map((chapter) => chapter.name);
  const unused = outline.chapters.filter((chapter) => !chapter.enabled).map((chapter) => chapter.name);
  return (
    <section className="systems-panel paper convention-card">
      <div className="systems-row">
        <h2 className="systems-grow">{pack.name}: convention card</h2>
        <Button disabled={!output} onClick={() => print()}>
          Print
        </Button>
      </div>
      <Fault text={error} />
      {!output && !error && <p className="quiet">Working out the meanings…</p>}
      <div className="convention-card-columns">
        {SECTIONS.map(({ title }, index) => {
          const lines = output?.[index]?.filter(({ call, isPrinciple }) => !isPrinciple && call !== 'Pass') ?? [];
          return (
            lines.length > 0 && (
              <section key={title}>
                <h3>
                  <SuitText text={title} />
                </h3>
                <dl>
                  {lines.map(({ call, meaning }) => (
                    <div key={call}>
                      <dt>
                        <SuitText text={displayCall(call)} />
                      </dt>
                      <dd>
                        <MeaningText meaning={meaning} />
                      </dd>
                    </div>
                  ))}
                </dl>
              </section>
            )
          );
        })}
        {departures.length > 0 && (
          <section>
            <h3>Where we differ from SAYC</h3>
            {departures.map((line) => (
              <p key={line.id}>
                <SuitText
                  text={`${auctionsOf(line)}, ${titleOf(outline, line.id)}${line.enabled ? '' : ' (not played)'}.`}
                />
              </p>
            ))}
          </section>
        )}
        <section>
          <h3>Leads and signals</h3>
          {Object.values(CARDING_AGREEMENTS).map(({ title, text }) => (
            <p key={title}>
              <b>{title}.</b> {text}
            </p>
          ))}
        </section>
        <section>
          <h3>Conventions and topics</h3>
          <p>
            <SuitText text={inUse.join(' · ')} />
          </p>
          {unused.length > 0 && (
            <p>
              <b>Not played:</b> <SuitText text={unused.join(' · ')} />
            </p>
          )}
        </section>
      </div>
    </section>
  );
}
