import { isCall, isVulnerable, SEAT_NAMES, type Seat } from '@tenace/domain';
import { displayMove, type LessonBoard, scriptOf } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { spokenCall, spokenCard } from '../../bridge/words.ts';
import { COLUMNS, isLead, type Row, rowsOf } from './script-rows.ts';

interface ScriptTableProps {
  readonly board: LessonBoard;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** Every call and card that is fixed, and a place for the next. */
export function ScriptTable({ board, step: chosen, onStep }: ScriptTableProps): ReactNode {
  const script = scriptOf(board);
  const { calls, tricks } = rowsOf(board, script.length + 1);

  function cell(step: number, seat: Seat): ReactNode {
    const move = script[step];
    const marks = [
      step === board.start && step > 0 && 'start',
      board.notes.some((note) => note.step === step) && 'text',
      board.questions.some((question) => question.step === step) && 'question',
    ].filter((mark) => mark !== false);
    const spoken = !move ? 'next' : isCall(move) ? spokenCall(move) : spokenCard(move);
    return (
      <button
        type="button"
        data-lead={isLead(board, step)}
        data-next={!move}
        aria-label={[`${SEAT_NAMES[seat]}: ${spoken}`, ...marks].join(', ')}
        aria-pressed={step === chosen}
        onClick={() => onStep(step)}
      >
        {move ? <SuitText text={displayMove(move)} /> : '…'}
        {marks.length > 0 && <small>{marks.join(', ')}</small>}
      </button>
    );
  }

  const body = (rows: readonly Row[]): ReactNode =>
    rows.map((row, index) => (
      <tr key={index}>
        {COLUMNS.map((seat, column) => (
          <td key={seat}>{row[column] !== undefined && cell(row[column], seat)}</td>
        ))}
      </tr>
    ));

  return (
    <table className="teach-script" aria-label="Bidding and play">
      <thead>
        <tr>
          {COLUMNS.map((seat) => (
            <th key={seat} scope="col" data-vulnerable={isVulnerable(board.vul, seat)}>
              {SEAT_NAMES[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{body(calls)}</tbody>
      {tricks.length > 0 && (
        <tbody>
          <tr>
            <td colSpan={4} className="quiet">
              The play. Each lead is underlined.
            </td>
          </tr>
          {body(tricks)}
        </tbody>
      )}
    </table>
  );
}
