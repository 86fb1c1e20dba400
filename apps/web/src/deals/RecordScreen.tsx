import { phaseOf } from '@tenace/domain';
import { boardOfRecord, type FileRecord, tablesOf, withAuction } from '@tenace/formats';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { BoardViewer } from '../viewer/BoardViewer.tsx';
import { boardAt } from '../viewer/steps.ts';
import { ExportRecords } from './ExportRecords.tsx';
import type { Seating } from './useSeating.tsx';
import { occasionOf, outcomeOf, playersOf, titleOf } from './words.ts';

export function RecordScreen({
  record,
  seating,
}: {
  readonly record: FileRecord;
  readonly seating: Seating;
}): ReactNode {
  const whole = useMemo(() => withAuction(record), [record]);
  const board = useMemo(() => boardOfRecord(whole), [whole]);
  const [step, setStep] = useKeptPlace('step', 0);
  const title = titleOf(record.board, record.room);
  const occasion = occasionOf(record);
  // A result with no cards leaves the coach nothing to look at.
  const isPlayedOut = phaseOf(board) === 'finished' && (board.played.length > 0 || board.claimed === undefined);
  const heading = (
    <>
      <h1>{title}</h1>
      <Link href="/deals" className="button button-plain">
        All boards
      </Link>
    </>
  );
  return (
    <main>
      <title>{`${title} · Tenace`}</title>
      <BoardViewer board={board} notes={whole} bottom={seating.seat} step={step} onStep={setStep} heading={heading}>
        <div className="deals-side paper">
          {occasion && <p>{occasion}</p>}
          {seating.choices}
          {seating.trouble}
          <div className="deals-row">
            <Button
              disabled={seating.starting || (phaseOf(boardAt(board, step)) === 'finished' && step > 0)}
              onClick={() => seating.play(step > 0 ? whole : record, step)}
            >
              {step > 0 ? 'Play on from here' : 'Play this deal'}
            </Button>
            <Button disabled={seating.starting || !isPlayedOut} onClick={() => seating.review(whole)}>
              Review
            </Button>
            <ExportRecords label="Export" name={`board-${board.board}`} records={[record]} />
          </div>
          {!isPlayedOut && (
            <p className="quiet">The record does not hold a finished play. Play the deal, and it can be reviewed.</p>
          )}
        </div>
        {record.results && (
          <div className="deals-side paper">
            <h2>Results</h2>
            <ul className="deals-results">
              {tablesOf(record).map((table, place) => (
                <li key={place}>
                  <b>
                    <SuitText text={outcomeOf(table)} />
                  </b>
                  <p className="quiet">{playersOf(table)}</p>
                </li>
              ))}
            </ul>
          </div>
        )}
      </BoardViewer>
    </main>
  );
}
