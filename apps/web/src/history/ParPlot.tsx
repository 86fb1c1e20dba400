import { displaySigned } from '@tenace/domain';
import type { ReactNode } from 'react';
import { counted } from '../bridge/words.ts';
import { impWords } from '../scores/words.ts';
import { averageOf, type ParPoint, TREND_BOARDS } from './against-par.ts';

const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

/** A board at par still gets a bar, this many IMPs tall. */
const LEAST_BAR = 0.3;

/** One unit of the drawing is a board across, and an IMP up. */
export function ParPlot({ points }: { readonly points: readonly ParPoint[] }): ReactNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p className="quiet">Finish a board, and your score against par is plotted here.</p>;
  const reach = 5 * Math.ceil(Math.max(1, ...points.map(({ imps }) => Math.abs(imps))) / 5);
  const width = Math.max(TREND_BOARDS, points.length);
  const summary = `${impWords(averageOf(points))} a board against par, over ${counted(points.length, 'board')}`;
  return (
    <figure className="par-plot">
      <div className="par-plot-scale quiet" aria-hidden="true">
        <span>{displaySigned(reach)}</span>
        <span>Par</span>
        <span>{displaySigned(-reach)}</span>
      </div>
      <svg viewBox={`0 ${-reach} ${width} ${2 * reach}`} preserveAspectRatio="none" role="img" aria-label={summary}>
        <line x2={width} />
        {points.map(({ key, imps, assisted }, index) => (
          <rect
            key={key}
            x={index + 0.15}
            y={imps === 0 ? -LEAST_BAR / 2 : Math.min(0, -imps)}
            width={0.7}
            height={Math.max(LEAST_BAR, Math.abs(imps))}
            data-below={imps < 0}
            data-assisted={assisted}
          />
        ))}
        <polyline points={points.map(({ trend }, index) => `${index + 0.5},${-trend}`).join(' ')} />
      </svg>
      <div className="par-plot-dates quiet">
        {[...new Set([first, last].map(({ date }) => DAY.format(new Date(date))))].map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      <figcaption>
        <b>{summary}.</b>{' '}
        <span className="quiet">
          Each bar is a board, hollow if assisted. The line is the average of the last {TREND_BOARDS}.
        </span>
      </figcaption>
    </figure>
  );
}
