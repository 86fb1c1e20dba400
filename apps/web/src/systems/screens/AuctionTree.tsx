import type { CallLine } from '@tenace/authoring';
import { bracketed } from '@tenace/authoring/calls-so-far';
import {
  type Auction,
  type Call,
  callerAt,
  displayCall,
  isAuctionOver,
  isCall,
  SEAT_NAMES,
  validateCall,
} from '@tenace/domain';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { spokenCall } from '../../bridge/words.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { addressOf, editorOf, useAddressQuery } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { NewRuleButton } from '../editor/NewRuleButton.tsx';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';

const branchAt = (auction: Auction): string => addressOf('auctions', { calls: auction.join(' ') });
const callerOf = (index: number): string => SEAT_NAMES[callerAt('N', index)];

/** As much of an address as is a legal auction. */
function auctionIn(text: string): Auction {
  const auction: Call[] = [];
  for (const word of text.split(' ')) if (isCall(word) && validateCall(auction, word).valid) auction.push(word);
  return auction;
}

/** The auction as a rule for the next caller writes it. */
function patternOf(auction: Auction): string {
  const opening = auction.findIndex((call) => call !== 'Pass');
  return opening < 0
    ? 'start'
    : bracketed(auction)
        .slice(opening)
        .filter((word) => word !== '(Pass)')
        .join(' ');
}

function Branch({ auction, line }: { readonly auction: Auction; readonly line: CallLine }): ReactNode {
  const { isBuiltIn } = useEditing();
  const { call, meaning } = line;
  const answered: Auction = [...auction, call, 'Pass'];
  const next = isAuctionOver(answered) ? answered.slice(0, -1) : answered;
  const verb = isBuiltIn ? 'Rule' : 'Change';
  return (
    <li>
      <b className="systems-call">
        <SuitText text={displayCall(call)} />
      </b>
      <div className="systems-grow">
        <MeaningText meaning={meaning} />
      </div>
      {meaning.rules.map((id, index) => {
        const label = meaning.rules.length > 1 ? `${verb} ${index + 1}` : verb;
        return (
          <Link
            key={id}
            href={editorOf('rule', id)}
            className="button button-plain"
            aria-label={`${label}: ${spokenCall(call)}`}
          >
            {label}
          </Link>
        );
      })}
      {!isAuctionOver(next) && (
        <Link href={branchAt(next)} className="button button-plain" aria-label={`Replies to ${spokenCall(call)}`}>
          Replies <Icon name="next" />
        </Link>
      )}
    </li>
  );
}

/** The calls that lead here, each a step further in. An opponent's pass between them goes without saying. */
function Trunk({ auction }: { readonly auction: Auction }): ReactNode {
  const { output, isStale } = useJob('meanings', { files: useEditing().pack.files, auction });
  const shown = auction.flatMap((call, index) =>
    call === 'Pass' && index > 0 && auction[index - 1] !== 'Pass' ? [] : { call, index },
  );
  return (
    <ol className="systems-lines systems-trunk">
      {shown.map(({ call, index }, depth) => (
        <li key={index} style={{ '--depth': depth } as CSSProperties}>
          <b className="systems-call">
            <SuitText text={displayCall(call)} />
          </b>
          <div className="systems-grow">
            <b>{callerOf(index)}</b>
            {!isStale && output?.[index] && <MeaningText meaning={output[index]} />}
          </div>
          <Link href={branchAt(auction.slice(0, index))} className="button button-plain">
            <Icon name="undo" /> {index === 0 ? 'Opening bids' : 'Other calls'}
          </Link>
        </li>
      ))}
    </ol>
  );
}

function WhoseTurn({ auction }: { readonly auction: Auction }): ReactNode {
  const [, navigate] = useLocation();
  const isPartners = auction.length > 1 && auction.at(-1) === 'Pass' && auction.at(-2) !== 'Pass';
  const upTo = isPartners ? auction.slice(0, -1) : auction;
  if (upTo.length === 0 || upTo.at(-1) === 'Pass') return null;
  const [opponent, partner] = [callerOf(upTo.length), callerOf(upTo.length + 1)];
  return (
    <Choice
      legend="What happens next"
      options={[
        { value: true, label: `${opponent} passes, and ${partner} replies` },
        { value: false, label: `${opponent} comes in` },
      ]}
      value={isPartners}
      onChange={(passes) => navigate(branchAt(passes ? [...upTo, 'Pass'] : upTo), { replace: true })}
    />
  );
}

/** The system as a tree of auctions, with one branch open. */
export function AuctionTree(): ReactNode {
  const { pack } = useEditing();
  const calls = useAddressQuery().get('calls') ?? '';
  const auction = auctionIn(calls);
  const { output, error, isStale } = useJob('calls', { files: pack.files, auctions: [auction] });
  const lines = isStale ? undefined : output?.[0];
  useEffect(() => void scrollTo(0, 0), [calls]);
  return (
    <section className="systems-panel paper">
      {auction.length > 0 && <Trunk auction={auction} />}
      <WhoseTurn auction={auction} />
      <div className="systems-row">
        <h2 className="systems-grow">{auction.length > 0 ? `${callerOf(auction.length)}'s calls` : 'Opening bids'}</h2>
        <NewRuleButton label="Add a call here" auction={patternOf(auction)} />
      </div>
      <Fault text={error} />
      {isStale && <p className="quiet">Working out the meanings…</p>}
      {lines?.length === 0 && <p>The system has no call here, so the robots pass.</p>}
      <ul className="systems-lines">
        {lines?.map((line) => (
          <Branch key={line.call} auction={auction} line={line} />
        ))}
      </ul>
      <p className="quiet">Meanings are shown with nobody vulnerable, and with both sides playing this system.</p>
    </section>
  );
}
