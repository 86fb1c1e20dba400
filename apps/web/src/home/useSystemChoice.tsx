import type { NewGameBody, SystemList } from '@tenace/api';
import { otherSide, type Seat, sideOf } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { apiUrl } from '../api/client.ts';
import { useReply } from '../api/useReply.ts';

const SAYC = { system_id: 'sayc', name: 'SAYC' } as const;

/** The fields that choose each side's bidding system. A player with no system of their own sees none. */
export function useSystemChoice(seat: Seat): { readonly fields: ReactNode; readonly body: NewGameBody } {
  const own = useReply<SystemList>(apiUrl('systems')).reply?.systems ?? [];
  const [ours, setOurs] = useState<string>(SAYC.system_id);
  const [theirs, setTheirs] = useState<string>(SAYC.system_id);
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
        {menu('Your side bids', ours, setOurs)}
        {menu('The opponents bid', theirs, setTheirs)}
      </div>
    ),
  };
}
