import { type ReactNode, useMemo } from 'react';
import { Redirect } from 'wouter';
import { useTabState } from '../storage/useTabState.ts';
import { HomeLink } from '../ui/HomeLink.tsx';
import { BoardList, type ListPlace } from './BoardList.tsx';
import { useLibrary } from './library.ts';
import { OpenPanel } from './OpenPanel.tsx';
import { RecordScreen } from './RecordScreen.tsx';
import { useSeating } from './useSeating.tsx';
import { gameNameOf } from './words.ts';
import './DealsPage.css';

/** `place` is a record's place in the open file, from 1. Without it, the screen lists them all. */
export default function DealsPage({ place }: { readonly place: string | undefined }): ReactNode {
  const { id, title, entries, reading } = useLibrary();
  const records = useMemo(() => entries.flatMap(({ record }) => record ?? []), [entries]);
  const name = useMemo(() => gameNameOf(title, entries), [title, entries]);
  const seating = useSeating(name, records);
  const [list, setList] = useTabState<ListPlace>(`list ${id}`, { search: '', page: 0 });
  if (place) {
    const record = entries[Number(place) - 1]?.record;
    if (record) return <RecordScreen key={place} record={record} seating={seating} />;
    return !reading && <Redirect to="/deals" replace />;
  }
  return (
    <main className="deals">
      <title>Your own deals · Tenace</title>
      <header className="deals-head">
        <h1>Your own deals</h1>
        <HomeLink />
      </header>
      <OpenPanel />
      {entries.length > 0 && (
        <BoardList
          id={id}
          entries={entries}
          reading={reading}
          seating={seating}
          title={title}
          place={list}
          onPlace={setList}
        />
      )}
    </main>
  );
}
