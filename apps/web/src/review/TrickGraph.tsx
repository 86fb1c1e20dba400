import type { Review } from '@tenace/api';
import { type Contract, displayCard, displaySigned, SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { declares, type TrickPoint, targetOf, trickLine, tricksFor, turningPoints } from './trick-line.ts';
import './TrickGraph.css';

interface TrickGraphProps {
  readonly review: Review;
  readonly contract: Contract;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

const PLOT = { left: 26, right: 292, top: 10, bottom: 112 } as const;
const TRICKS_NAMED = [1, 4, 7, 10, 13] as const;
const MOST_RULES = 5;

/** The tricks that the person's side could expect as the play went on, and the cards that changed them. */
export function TrickGraph({ review, contract, step, onStep }: TrickGraphProps): ReactNode {
  const { user_position: seat, auction, decisions } = review;
  const line = trickLine(review, contract);
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return null;
  const turns = turningPoints(review, contract);
  const target = targetOf(seat, contract);
  const seen = decisions.flatMap(({ step: at, expected_tricks }) =>
    expected_tricks === null
      ? []
      : [{ count: at - auction.length + 1, tricks: tricksFor(seat, contract, expected_tricks) }],
  );

  const heights = [target, ...[...line, ...seen].map(({ tricks }) => tricks)];
  const [low, high] = [
    Math.max(0, Math.ceil(Math.min(...heights)) - 1),
    Math.min(13, Math.floor(Math.max(...heights)) + 1),
  ];
  const x = (count: number): number => PLOT.left + ((PLOT.right - PLOT.left) * count) / 52;
  const y = (tricks: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (tricks - low)) / (high - low);
  const pointsOf = (points: readonly TrickPoint[]): string =>
    points.map(({ count, tricks }) => `${x(count)},${y(tricks)}`).join(' ');
  const every = Math.ceil((high - low) / MOST_RULES);
  const rules = Array.from({ length: high - low + 1 }, (_, above) => low + above).filter(
    (tricks) => (tricks - target) % every === 0,
  );
  const now = x(Math.max(0, step - auction.length));
  const summary = `With all cards seen, your side starts with ${counted(first.tricks, 'trick')} and ends with ${last.tricks}.`;

  return (
    <section className="paper trick-graph" aria-label="Expected tricks">
      <h2>Your side’s tricks</h2>
      <svg viewBox="0 0 300 134" role="img" aria-label={summary}>
        {rules.map((tricks) => (
          <g key={tricks} data-target={tricks === target}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(tricks)} y2={y(tricks)} />
            <text x={PLOT.left - 6} y={y(tricks) + 5} textAnchor="end">
              {tricks}
            </text>
          </g>
        ))}
        {TRICKS_NAMED.map((trick) => (
          <text key={trick} x={x(4 * trick - 2)} y={131} textAnchor="middle">
            {trick === 1 ? 'Trick 1' : trick}
          </text>
        ))}
        <line className="trick-graph-now" x1={now} x2={now} y1={PLOT.top - 6} y2={PLOT.bottom + 4} />
        <polyline className="trick-graph-seen" points={pointsOf(seen)} />
        <polyline points={pointsOf(line)} />
        {turns.map(({ count, tricks, change }) => (
          <circle key={count} cx={x(count)} cy={y(tricks)} r={5} data-lost={change < 0} />
        ))}
      </svg>
      <p className="quiet">
        Solid: with all cards seen. Dotted: on what you could see. You needed {target} to{' '}
        {declares(seat, contract) ? 'make' : 'beat'} it.
      </p>
      {turns.length > 0 && (
        <details>
          <summary>{counted(turns.length, 'turning point')}</summary>
          <div className="review-list">
            {turns.map(({ count, seat: player, card, change }) => (
              <Button key={count} onClick={() => onStep(auction.length + count - 1)}>
                <SuitText text={`Trick ${Math.ceil(count / 4)}: ${SEAT_NAMES[player]}’s ${displayCard(card)}`} />
                {displaySigned(change)}
              </Button>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
