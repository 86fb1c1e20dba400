import { SEAT_NAMES, type Seat, SUIT_NAMES, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitSymbol } from '../bridge/Suit.tsx';
import type { Option } from '../ui/Choice.tsx';
import { type HandForm, SHAPES, type Span } from './order-form.ts';

interface MenuProps<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function Select<T>({ label, options, value, onChange }: MenuProps<T>): ReactNode {
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={({ target }) => onChange((options[target.selectedIndex] as Option<T>).value)}
    >
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Menu<T>(props: MenuProps<T>): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Select is the control
    <label className="order-menu">
      {props.label}
      <Select {...props} />
    </label>
  );
}

interface SpanMenusProps {
  /** For screen readers, such as "North's spades". */
  readonly name: string;
  readonly highest: number;
  readonly span: Span;
  readonly onChange: (span: Span) => void;
  readonly children: ReactNode;
}

/** One end takes the other with it, so that a span never runs backwards. */
export function SpanMenus({ name, highest, span: [least, most], onChange, children }: SpanMenusProps): ReactNode {
  const numbers = Array.from({ length: highest + 1 }, (_, value) => ({ value, label: String(value) }));
  const options: Option<number | null>[] = [{ value: null, label: 'Any' }, ...numbers];
  return (
    <div className="order-span">
      <span>{children}</span>
      <Select
        label={`${name}, at least`}
        options={options}
        value={least}
        onChange={(next) => onChange([next, most === null ? null : Math.max(most, next ?? 0)])}
      />
      to
      <Select
        label={`${name}, at most`}
        options={options}
        value={most}
        onChange={(next) => onChange([least === null ? null : Math.min(least, next ?? least), next])}
      />
    </div>
  );
}

const MOST_HAND_POINTS = 37;
const SHAPE_OPTIONS = Object.entries(SHAPES).map(([value, { label }]) => ({
  value: value as HandForm['shape'],
  label,
}));

interface HandMenusProps {
  readonly seat: Seat;
  readonly hand: HandForm;
  readonly onChange: (hand: HandForm) => void;
}

export function HandMenus({ seat, hand, onChange }: HandMenusProps): ReactNode {
  const owner = SEAT_NAMES[seat];
  return (
    <fieldset className="order-hand">
      <legend>{owner}</legend>
      <SpanMenus
        name={`${owner}'s points`}
        highest={MOST_HAND_POINTS}
        span={hand.points}
        onChange={(points) => onChange({ ...hand, points })}
      >
        Points
      </SpanMenus>
      <div className="order-span order-shape">
        <span>Shape</span>
        <Select
          label={`${owner}'s shape`}
          options={SHAPE_OPTIONS}
          value={hand.shape}
          onChange={(shape) => onChange({ ...hand, shape })}
        />
      </div>
      {SUITS.map((suit) => (
        <SpanMenus
          key={suit}
          name={`${owner}'s ${SUIT_NAMES[suit]}`}
          highest={13}
          span={hand[suit]}
          onChange={(span) => onChange({ ...hand, [suit]: span })}
        >
          <SuitSymbol suit={suit} />
        </SpanMenus>
      ))}
    </fieldset>
  );
}
