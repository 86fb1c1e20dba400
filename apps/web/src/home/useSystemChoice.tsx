import type { NewGameBody } from '@tenace/api';
import { otherSide, type Seat, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useReply } from '../api/useReply.ts';
import { keepList, useKeptList } from '../storage/kept-list.ts';

const KEY = 'tenace.systems';
const SAYC = { system_id: 'sayc', name: 'SAYC' } as const;

/** The fields that choose each side's system, as last time. A player with no system of their own sees none. */
export function useSystemChoice(seat: Seat): { readonly fields: ReactNode; readonly body: NewGameBody } {
  const own = useReply('listSystems', {}).reply?.systems ?? [];
  const last = useKeptList<string>(KEY);
  const chosen = (index: number): string => (own.find(({ system_id }) => system_id === last[index]) ?? SAYC).system_id;
  const [ours, theirs] = [chosen(0), chosen(1)];
  const menu = (label: string, value: string, choose: (id: string) => void): ReactNode => (
    <label>
      {label}
      <select value={value} onChange={({ target }) => choose(target.value)}>
        {[SAYC, ...own].map(({ system_id, name }) => (
          <option key={system_id} value={system_id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return {
    body: { systems: { [sideOf(seat)]: ours, [otherSide(sideOf(seat))]: theirs } },
    fields: own.length > 0 && (
      <div className="home-systems">
        {menu('Your side bids', ours, (id) => keepList(KEY, [id, theirs]))}
        {menu('The opponents bid', theirs, (id) => keepList(KEY, [ours, id]))}
      </div>
    ),
  };
}
