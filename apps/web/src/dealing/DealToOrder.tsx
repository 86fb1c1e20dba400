import type { Who } from '@tenace/authoring/dealing';
import {
  BIDS,
  type BoardRecord,
  displayCall,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SIDE_NAMES,
  SIDES,
  type SystemSource,
} from '@tenace/domain';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../bridge/words.ts';
import { useTabState } from '../storage/useTabState.ts';
import { BUILT_IN_ENTRIES, chooseSystem, useChosenSystems } from '../systems/choice/system-choice.ts';
import { useLongJob } from '../systems/editor-worker/useJob.ts';
import { Button } from '../ui/Button.tsx';
import { JobProgress } from './JobProgress.tsx';
import { HandMenus, Menu, SpanMenus } from './menus.tsx';
import { BLANK_FORM, conditionOf, type OrderForm, WHO_NAMES } from './order-form.ts';
import { useConventions } from './useConventions.ts';
import './DealToOrder.css';

const PARTNERS_TOGETHER: readonly Seat[] = ['N', 'S', 'E', 'W'];
const COUNTS = [...Array.from({ length: 36 }, (_, place) => place + 1), 48, 64, 100, 200, 500, 1000];
const WHO_OPTIONS = [...SIDES, ...SEATS].map((value: Who) => ({ value, label: WHO_NAMES[value] }));
const CONTRACT_OPTIONS = BIDS.map((value) => ({ value, label: displayCall(value) }));
const SEAT_OPTIONS = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
const NONE = { value: '', label: 'None' } as const;

interface DealToOrderProps {
  /** Called once all are dealt. */
  readonly onDealt: (boards: BoardRecord[]) => void;
  /** The system whose conventions are offered. Without it, the form has a menu of systems. */
  readonly system?: SystemSource;
  readonly firstBoard?: number;
  readonly mostBoards?: number;
}

/** An order by menus, which is dealt in a worker. The tab remembers the order. */
export function DealToOrder({
  onDealt,
  system: givenSystem,
  firstBoard,
  mostBoards = Infinity,
}: DealToOrderProps): ReactNode {
  const [kept, keep] = useTabState('deal order', BLANK_FORM);
  const { ours, entries = BUILT_IN_ENTRIES } = useChosenSystems();
  const { system, conventions, fault } = useConventions(givenSystem ?? ours);
  const job = useLongJob('dealBoards');
  // Dealing takes time, and its owner may have changed meanwhile.
  const latest = useRef(onDealt);
  useEffect(() => {
    latest.current = onDealt;
  });
  const isPlayed = conventions?.some(({ id }) => id === kept.convention) ?? true;
  const form = { ...kept, convention: isPlayed ? kept.convention : '', count: Math.min(kept.count, mostBoards) };
  const { hands, sides, convention, contract, count } = form;
  const change = (changed: Partial<OrderForm>): void => keep({ ...kept, ...changed });
  const error = job.error ?? fault;

  function deal(): void {
    const order = {
      where: conditionOf(form),
      dealer: form.dealer || undefined,
      convention: convention && system ? { system, id: convention, by: form.starter } : undefined,
      makes: contract ? { contract, by: form.declarer } : undefined,
      firstBoard,
      count,
    };
    job.start(order, (boards) => latest.current(boards));
  }

  return (
    <div className="order">
      <fieldset className="order-fields" disabled={job.share !== undefined}>
        <div className="order-intro">
          <p className="quiet">Set only what matters. Points are high-card points.</p>
          <Button onClick={() => keep(BLANK_FORM)}>Clear</Button>
        </div>
        <div className="order-grid">
          {PARTNERS_TOGETHER.map((seat) => (
            <HandMenus
              key={seat}
              seat={seat}
              hand={hands[seat]}
              onChange={(hand) => change({ hands: { ...hands, [seat]: hand } })}
            />
          ))}
          {SIDES.map((side) => (
            <fieldset key={side} className="order-hand">
              <legend>{SIDE_NAMES[side]} together</legend>
              <SpanMenus
                name={`${SIDE_NAMES[side]}'s points`}
                highest={40}
                span={sides[side]}
                onChange={(span) => change({ sides: { ...sides, [side]: span } })}
              >
                Points
              </SpanMenus>
            </fieldset>
          ))}
        </div>
        <div className="order-row">
          {givenSystem === undefined && (
            <Menu
              label="System"
              options={entries.map(({ system_id, name }) => ({ value: system_id, label: name }))}
              value={ours}
              onChange={(id) => chooseSystem('ours', id)}
            />
          )}
          <Menu
            label="A convention that comes up"
            options={[
              NONE,
              ...(conventions?.map(({ id, name }) => ({ value: id, label: name })) ?? [
                { value: convention || '…', label: '…' },
              ]),
            ]}
            value={convention}
            onChange={(id) => conventions && change({ convention: id })}
          />
          {convention && (
            <Menu
              label="Started by"
              options={WHO_OPTIONS}
              value={form.starter}
              onChange={(starter) => change({ starter })}
            />
          )}
        </div>
        <div className="order-row">
          <Menu<OrderForm['contract']>
            label="A contract that makes"
            options={[NONE, ...CONTRACT_OPTIONS]}
            value={contract}
            onChange={(next) => change({ contract: next })}
          />
          {contract && (
            <Menu
              label="Declarer"
              options={WHO_OPTIONS}
              value={form.declarer}
              onChange={(declarer) => change({ declarer })}
            />
          )}
        </div>
        <label className="order-menu">
          Another condition, if you need one
          <input
            value={form.more}
            placeholder="west.spades.king, north.hearts + south.hearts >= 9"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            onChange={({ target }) => change({ more: target.value })}
          />
        </label>
        <div className="order-row">
          <Menu<OrderForm['dealer']>
            label="Dealer"
            options={[{ value: '', label: 'By board number' }, ...SEAT_OPTIONS]}
            value={form.dealer}
            onChange={(dealer) => change({ dealer })}
          />
          <Menu
            label="How many boards"
            options={COUNTS.flatMap((value) => (value <= mostBoards ? { value, label: String(value) } : []))}
            value={count}
            onChange={(next) => change({ count: next })}
          />
        </div>
      </fieldset>
      <div className="order-foot">
        {error && <p role="alert">{error}</p>}
        {job.share === undefined ? (
          <Button kind="primary" disabled={convention !== '' && !conventions} onClick={deal}>
            Deal {counted(count, 'board')}
          </Button>
        ) : (
          <JobProgress verb="Dealt" share={job.share} boards={count} onStop={job.stop} />
        )}
      </div>
    </div>
  );
}
