import { displayContract, displayOutcome, displaySigned, MOST_GAME_NAME_LENGTH, SEAT_NAMES } from '@tenace/domain';
import { contractOfRecord, type Entry, type FileRecord } from '@tenace/formats';

const joined = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const titleOf = (board: number | null, room?: string): string =>
  `${board === null ? 'Deal' : `Board ${board}`}${room ? `, ${room} room` : ''}`;

export const occasionOf = ({ event, stage, date, home_team, visit_team }: FileRecord): string =>
  joined([event, stage, home_team && visit_team && `${home_team} v ${visit_team}`, date]);

/** The event, if the file is all of one; or else the file's own name. */
export function gameNameOf(title: string, entries: readonly Entry[]): string {
  const [event, another] = new Set(entries.flatMap(({ record }) => record?.event ?? []));
  return (event && !another ? event : title).replace(/\p{Cc}/gu, ' ').slice(0, MOST_GAME_NAME_LENGTH);
}

export function playersOf({ names = {} }: FileRecord): string {
  const pairs = [joinPair(names.N, names.S), joinPair(names.E, names.W)];
  return pairs.filter(Boolean).join(' v ');
}

const joinPair = (...names: readonly (string | undefined)[]): string => names.filter(Boolean).join(' and ');

export function outcomeOf(record: FileRecord): string {
  const { tricks, score_ns } = record;
  const contract = contractOfRecord(record);
  if (record.contract === 'Pass') return 'Passed out';
  const played =
    contract &&
    (tricks === null
      ? `${displayContract(contract)} by ${SEAT_NAMES[contract.declarer]}`
      : displayOutcome(contract, tricks));
  return joined([played ?? false, score_ns !== null && `N–S ${displaySigned(score_ns)}`]);
}
