import type { Card } from '@tenace/authoring';
import { type Auction, CARDING, CARDING_NAMES, cardingValueOf, displayCall, SYSTEM_NAMES } from '@tenace/domain';
import { agreementsOf } from '@tenace/robots/agreements';
import type { ReactNode } from 'react';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { byTopic, settingsOn } from '../card/card-words.ts';
import { conditionWords, termWords } from '../condition-words.ts';
import { useEditing } from '../editor/editing.ts';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { auctionsOf, baseNameOf, titleOf } from '../words.ts';
import './ConventionCard.css';

const ANSWERED = ['1C', '1D', '1H', '1S', '1NT', '2C', '2D', '2H', '2NT'] as const;

const SECTIONS: readonly { readonly title: string; readonly auction: Auction }[] = [
  { title: 'Opening bids', auction: [] },
  ...ANSWERED.map((bid) => ({ title: `Replies to ${displayCall(bid)}`, auction: [bid, 'Pass'] as const })),
  { title: 'When they overcall 1♦ with 1♠', auction: ['1D', '1S'] },
  { title: 'When they open 1♥', auction: ['1H'] },
  { title: 'When they open 1NT', auction: ['1NT'] },
];

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section>
      <h3>
        <SuitText text={title} />
      </h3>
      {children}
    </section>
  );
}

function Line({ name, text }: { readonly name: string; readonly text: string }): ReactNode {
  return (
    <p>
      <b>
        <SuitText text={`${name}:`} />
      </b>{' '}
      <SuitText text={text} />
    </p>
  );
}

/** What an opponent would ask about: the ranges, the conventions that are played, and the carding. */
function Agreements({ card }: { readonly card: Card }): ReactNode {
  return (
    <>
      {card.base && (
        <Part title="System">
          <Line name="Based on" text={SYSTEM_NAMES[card.base]} />
          {settingsOn(card).map(({ name, label, show }) => (
            <Line key={name} name={label} text={show(card.settings[name])} />
          ))}
        </Part>
      )}
      {byTopic(card.conventions.filter(({ enabled }) => enabled)).map(([topic, conventions]) => (
        <Part key={topic} title={topic}>
          {conventions.map(({ id, name, description }) => (
            <Line key={id} name={name} text={description} />
          ))}
        </Part>
      ))}
      <Part title="Leads and signals">
        {CARDING_NAMES.map((name) => (
          <Line key={name} name={CARDING[name].label} text={cardingValueOf(card.carding, name).text} />
        ))}
        <Line name="Suit preference" text={agreementsOf(card.carding)['suit-preference'].text} />
      </Part>
    </>
  );
}

/** The pack's own rules, and its changes to the built-in rules and terms. */
function Departures(): ReactNode {
  const { outline } = useEditing();
  const base = baseNameOf(outline);
  const lines = outline.chapters.flatMap(({ enabled, rules }) =>
    rules.filter((line) => enabled && line.origin !== 'base'),
  );
  const unplayed = outline.chapters.filter(({ origin, enabled }) => origin === 'natural' && !enabled);
  if (!base || lines.length + unplayed.length + outline.changedTerms.length === 0) return null;
  return (
    <Part title={`Where we differ from ${base}`}>
      {outline.changedTerms.map(({ name, when }) => (
        <Line key={name} name={`By “${termWords(name)}” we mean`} text={`${conditionWords(outline, when)}.`} />
      ))}
      {[...new Map(lines.map((line) => [line.id, line])).values()].map((line) => (
        <p key={line.id}>
          <SuitText text={`${auctionsOf(line)}: ${titleOf(outline, line.id)}${line.enabled ? '' : ' (not played)'}.`} />
        </p>
      ))}
      {unplayed.length > 0 && <Line name="Not played" text={unplayed.map(({ name }) => name).join(' · ')} />}
    </Part>
  );
}

/** The agreements, then the calls of the first round. Calls that only the general principles make are left out. */
export function ConventionCard(): ReactNode {
  const { pack, outline } = useEditing();
  const { output, error } = useJob('calls', { files: pack.files, auctions: SECTIONS.map(({ auction }) => auction) });
  return (
    <section className="systems-panel paper convention-card">
      <div className="systems-row">
        <h2 className="systems-grow">{pack.name}: convention card</h2>
        <Button disabled={!output} onClick={() => print()}>
          Print
        </Button>
      </div>
      <div className="convention-card-columns">
        {outline.card && <Agreements card={outline.card} />}
        <Departures />
      </div>
      <Fault text={error} />
      {!output && !error && <p className="quiet">Working out the meanings…</p>}
      <div className="convention-card-columns convention-card-calls">
        {SECTIONS.map(({ title }, index) => {
          const lines = output?.[index]?.filter(({ call, isPrinciple }) => !isPrinciple && call !== 'Pass') ?? [];
          return (
            lines.length > 0 && (
              <Part key={title} title={title}>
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
              </Part>
            )
          );
        })}
      </div>
    </section>
  );
}
