import { isCard, type Side, type Vulnerability } from '@tenace/domain';
import type { TableResult } from '../entry.ts';
import { tableResult } from '../outcome.ts';
import { known, tidyName, unescapeText } from '../text.ts';
import type { Tag } from './scan.ts';
import { UNKNOWN_VALUE } from './tags.ts';

/** A cell by its column's name in lower case; empty when unknown. */
type Row = (column: string) => string;

function rowsOf({ value, pieces }: Tag): Row[] {
  const columns = new Map(
    value.split(';').map((column, place) => [
      column
        .replace(/^\s*[+-]|\\.*/g, '')
        .trim()
        .toLowerCase(),
      place,
    ]),
  );
  const lines = new Map<number, string[]>();
  for (const { line, text } of pieces.filter((piece) => !piece.isComment)) {
    const cells = lines.get(line) ?? [];
    for (const cell of text[0] === '"' ? [text.slice(1, -1)] : text.trim().split(/\s+/)) cells.push(cell.trim());
    lines.set(line, cells);
  }
  return [...lines.values()].map((cells) => (column) => {
    const cell = cells[columns.get(column) ?? -1] ?? '';
    return UNKNOWN_VALUE.test(cell) ? '' : tidyName(unescapeText(cell));
  });
}

/** Names by pair number. Where each direction has its own numbers, also by direction and number, as in `NS3`. */
export function pairNames(totals: Tag): Map<string, string> {
  return new Map(
    rowsOf(totals).flatMap((row): [string, string][] => [
      [row('pairid'), row('names')],
      [row('direction').replace('-', '').toUpperCase() + row('pairid'), row('names')],
    ]),
  );
}

function statedScore(row: Row): number | null {
  const [ns, ew] = [row('score_ns'), row('score_ew')].map((cell) =>
    /^[+-]?\d{0,4}0$/.test(cell) ? Number(cell) : null,
  );
  return ns || (ew ? -ew : (ns ?? ew ?? null));
}

/** The tables that have a score. A director's adjusted score outranks the contract's. */
export function readScoreTable(tag: Tag, vul: Vulnerability, names: ReadonlyMap<string, string>): TableResult[] {
  return rowsOf(tag).flatMap((row): TableResult[] => {
    const played = tableResult(row('contract'), row('declarer'), row('result'), vul);
    const score = statedScore(row) ?? played?.score_ns;
    if (score === undefined) return [];
    const pair = (side: Side): string => {
      const id = row(`pairid_${side.toLowerCase()}`);
      return row(`names_${side.toLowerCase()}`) || (id && (names.get(side + id) || names.get(id) || `Pair ${id}`));
    };
    const lead = row('lead').toUpperCase().replace('10', 'T');
    const details = known({ lead: isCard(lead) ? lead : null, ns: pair('NS'), ew: pair('EW') });
    return [{ contract: null, declarer: null, tricks: null, ...played, score_ns: score, ...details }];
  });
}
