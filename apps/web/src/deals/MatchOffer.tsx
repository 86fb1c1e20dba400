import { isAuctionOver, MOST_BOARDS, MOST_RECORDS } from '@tenace/domain';
import { type FileRecord, tablesOf } from '@tenace/formats';
import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { Seating } from './useSeating.tsx';

const MODES = [
  { value: 'imps', label: 'IMPs' },
  { value: 'matchpoints', label: 'Matchpoints' },
] as const;

/** The tables of each deal that has any, for as many deals as a game can hold. */
function fieldsOf(records: readonly FileRecord[]): FileRecord[][] {
  const byDeal = new Map<string, FileRecord[]>();
  for (const table of records.flatMap(tablesOf)) {
    if (!byDeal.has(table.deal) && byDeal.size < MOST_BOARDS) byDeal.set(table.deal, []);
    byDeal.get(table.deal)?.push(table);
  }
  let room = MOST_RECORDS;
  return [...byDeal.values()]
    .map((field) => field.slice(0, MOST_RECORDS))
    .filter((field) => {
      room -= field.length;
      return room >= 0;
    });
}

export function MatchOffer({
  records,
  seating,
}: {
  readonly records: readonly FileRecord[];
  readonly seating: Seating;
}): ReactNode {
  const fields = useMemo(() => fieldsOf(records), [records]);
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState<'imps' | 'matchpoints' | null>(null);
  if (fields.length === 0) return null;
  const isTeams = records[0]?.scoring?.toUpperCase().includes('IMP') ?? fields.every((field) => field.length <= 2);
  const mode = chosen ?? (isTeams ? 'imps' : 'matchpoints');
  function start(): void {
    const boards = fields
      .flat()
      .map(({ board, dealer, vul, deal, auction, contract, declarer, play, tricks, score_ns, names }) => ({
        ...{ board, dealer, vul, deal, contract, declarer, tricks, score_ns, names },
        auction: [...auction],
        // Cards cannot be followed without the whole auction before them.
        play: isAuctionOver(auction) ? [...play] : [],
      }));
    seating.start({ mode, boards });
  }
  return (
    <>
      <Button kind="primary" onClick={() => setOpen(true)}>
        Play these boards against the recorded tables
      </Button>
      {open && (
        <Dialog title="Against the recorded tables" onClose={() => setOpen(false)}>
          <p>
            You play {counted(fields.length, 'board')}, and your scores are compared with{' '}
            {counted(fields.flat().length, 'recorded result')}.
          </p>
          <Choice legend="Scoring" options={MODES} value={mode} onChange={choose} />
          {seating.trouble}
          <Button kind="primary" disabled={seating.starting} onClick={start}>
            Take your seat
          </Button>
        </Dialog>
      )}
    </>
  );
}
