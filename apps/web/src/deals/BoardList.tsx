import { type Entry, tablesOf } from '@tenace/formats';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { counted, VULNERABILITY_WORDS } from '../bridge/words.ts';
import { PrintHandRecords } from '../dealing/PrintHandRecords.tsx';
import { SaveForMachine } from '../dealing/SaveForMachine.tsx';
import { Button } from '../ui/Button.tsx';
import { ExportRecords } from './ExportRecords.tsx';
import type { ListedEntry } from './library.ts';
import { SetOffer } from './SetOffer.tsx';
import { dealsOf } from './sets.ts';
import type { Seating } from './useSeating.tsx';
import { gameNameOf, occasionOf, playersOf, titleOf } from './words.ts';

const PAGE_SIZE = 40;

export interface ListPlace {
  readonly search: string;
  readonly faultsOnly?: boolean;
  readonly page: number;
}

interface BoardListProps {
  /** Tells one opening from the next. */
  readonly id: number;
  /** The file's. */
  readonly title: string;
  readonly entries: readonly ListedEntry[];
  readonly reading: boolean;
  readonly seating: Seating;
  readonly place: ListPlace;
  readonly onPlace: (place: ListPlace) => void;
}

const numberOf = ({ record, fault }: Entry): number | null => record?.board ?? fault?.board ?? null;

function matches(entry: Entry, { search, faultsOnly }: ListPlace): boolean {
  const wanted = search.trim().toLowerCase();
  if (faultsOnly && !entry.fault) return false;
  if (wanted === '' || String(numberOf(entry)) === wanted) return true;
  const words = entry.record && Number.isNaN(Number(wanted)) ? playersOf(entry.record) + occasionOf(entry.record) : '';
  return words.toLowerCase().includes(wanted);
}

/** It shows neither cards nor contract, which would spoil the board for playing. */
function BoardRow({
  entry,
  index,
  seating,
}: {
  readonly entry: ListedEntry;
  readonly index: number;
  readonly seating: Seating;
}): ReactNode {
  const { record, fault, remark } = entry;
  const title = titleOf(numberOf(entry), record?.room);
  const tables = record ? tablesOf(record).length : 0;
  return (
    <li aria-label={title}>
      <div>
        <b>{title}</b>
        {record && (
          <p className="quiet">
            {VULNERABILITY_WORDS[record.vul ?? 'None']}
            {tables > 1 && ` · ${tables} tables`}
            {record.names && ` · ${playersOf(record)}`}
          </p>
        )}
        {remark && <p className="quiet">{remark}</p>}
        {fault && (
          <p className="deals-fault">
            Line {fault.line}: {fault.cause} {record && 'The deal can still be played.'}
          </p>
        )}
      </div>
      {record && (
        <div className="deals-row">
          <Button disabled={seating.starting} onClick={() => seating.play(record, 0)}>
            Play
          </Button>
          <Link href={`/deals/${index + 1}`} className="button button-plain">
            {record.auction.length + record.play.length > 0 ? 'Step through' : 'See the hands'}
          </Link>
        </div>
      )}
    </li>
  );
}

export function BoardList({ id, title, entries, reading, seating, place, onPlace }: BoardListProps): ReactNode {
  const records = useMemo(() => entries.flatMap(({ record }) => record ?? []), [entries]);
  const deals = useMemo(() => (reading ? [] : dealsOf(records).map(({ record }) => record)), [reading, records]);
  const faults = entries.filter(({ fault }) => fault).length;
  const found = [...entries.entries()].filter(([, entry]) => matches(entry, place));
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.min(place.page, pages - 1);
  return (
    <section className="deals-panel paper" aria-label="Boards">
      <div>
        <h2 className="deals-title">{title}</h2>
        <p className="quiet">{records[0] && occasionOf(records[0])}</p>
        <p role="status">
          {reading ? 'Reading…' : `${counted(entries.length, 'board')}${faults > 0 ? `, ${faults} with a fault` : ''}.`}
        </p>
      </div>
      {records.length > 0 && seating.choices}
      {seating.trouble}
      <div className="deals-row">
        {!reading && <SetOffer id={id} records={records} seating={seating} />}
        {!reading && records.length > 0 && <ExportRecords label="Export all" name="deals" records={records} />}
        {!reading && records.length > 0 && <PrintHandRecords title={gameNameOf(title, entries)} boards={deals} />}
        {!reading && records.length > 0 && <SaveForMachine name="boards" boards={deals} />}
        {faults > 0 && faults < entries.length && (
          <Button onClick={() => onPlace({ ...place, faultsOnly: !place.faultsOnly, page: 0 })}>
            {place.faultsOnly ? 'Show all boards' : 'Show only faults'}
          </Button>
        )}
      </div>
      {(entries.length > PAGE_SIZE || place.search) && (
        <label className="deals-form">
          Find a board number or a name
          <input
            type="search"
            value={place.search}
            onChange={({ target }) => onPlace({ ...place, search: target.value, page: 0 })}
          />
        </label>
      )}
      {found.length === 0 && <p>No board matches.</p>}
      <ul className="deals-boards">
        {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(([index, entry]) => (
          <BoardRow key={index} entry={entry} index={index} seating={seating} />
        ))}
      </ul>
      {pages > 1 && (
        <nav className="deals-row" aria-label="Pages">
          <Button disabled={page === 0} onClick={() => onPlace({ ...place, page: page - 1 })}>
            Earlier
          </Button>
          Page {page + 1} of {pages}
          <Button disabled={page === pages - 1} onClick={() => onPlace({ ...place, page: page + 1 })}>
            Later
          </Button>
        </nav>
      )}
    </section>
  );
}
