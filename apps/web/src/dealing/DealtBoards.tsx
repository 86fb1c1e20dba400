import { type BoardRecord, parseDeal, SEAT_NAMES } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { DealDiagram } from '../bridge/HandDiagram.tsx';
import { counted, VULNERABILITY_WORDS } from '../bridge/words.ts';
import { SetOffer } from '../deals/SetOffer.tsx';
import { useSeating } from '../deals/useSeating.tsx';
import { titleOf } from '../deals/words.ts';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { PrintHandRecords } from './PrintHandRecords.tsx';
import { SaveForMachine } from './SaveForMachine.tsx';

const TITLE = 'Dealt to order';
const SHOWN_AT_ONCE = 36;

interface DealtBoardsProps {
  /** Tells one dealing from the next. */
  readonly id: number;
  readonly boards: readonly BoardRecord[];
}

export function DealtBoards({ id, boards }: DealtBoardsProps): ReactNode {
  const seating = useSeating(TITLE, boards);
  const [isHidden, setHidden] = useTabState('dealt hands hidden', false);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <section className="deals-panel paper" aria-label="Boards">
      <h2 className="deals-title">{counted(boards.length, 'board')}</h2>
      <div className="deals-row">
        <SetOffer id={id} records={boards} seating={seating} />
        <PrintHandRecords title={TITLE} boards={boards} />
        <SaveForMachine name="boards" boards={boards} />
        <Button onClick={() => setHidden(!isHidden)}>{isHidden ? 'Show' : 'Hide'} the hands</Button>
      </div>
      {seating.choices}
      {seating.trouble}
      <ul className="dealt-boards">
        {boards.slice(0, shown).map((record) => (
          <li key={record.board} aria-label={titleOf(record.board)}>
            <div className="deals-head">
              <div>
                <h3>{titleOf(record.board)}</h3>
                <p className="quiet">
                  {SEAT_NAMES[record.dealer ?? 'N']} deals · {VULNERABILITY_WORDS[record.vul ?? 'None']}
                </p>
              </div>
              <Button disabled={seating.starting} onClick={() => seating.play(record, 0)}>
                Play
              </Button>
            </div>
            {!isHidden && <DealDiagram deal={parseDeal(record.deal)} name={`board ${record.board}`} />}
          </li>
        ))}
      </ul>
      {shown < boards.length && <Button onClick={() => setShown(shown + SHOWN_AT_ONCE)}>Show more boards</Button>}
    </section>
  );
}
