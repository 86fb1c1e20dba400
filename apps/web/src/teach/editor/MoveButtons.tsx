import type { MouseEvent, ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';

export const moved = <Item,>(items: readonly Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);

/** The second tap of a double tap would fall on whatever has taken the first one's place. */
export const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };

interface MoveButtonsProps {
  /** As in "board 3". */
  readonly name: string;
  readonly index: number;
  readonly count: number;
  readonly onMove: (to: number) => void;
  readonly onRemove: () => void;
}

export function MoveButtons({ name, index, count, onMove, onRemove }: MoveButtonsProps): ReactNode {
  return (
    <div className="teach-row">
      {count > 1 && (
        <>
          <Button
            className="teach-square"
            aria-label={`Move ${name} up`}
            disabled={index === 0}
            onClick={once(() => onMove(index - 1))}
          >
            ↑
          </Button>
          <Button
            className="teach-square"
            aria-label={`Move ${name} down`}
            disabled={index === count - 1}
            onClick={once(() => onMove(index + 1))}
          >
            ↓
          </Button>
        </>
      )}
      <Button aria-label={`Remove ${name}`} onClick={once(onRemove)}>
        Remove
      </Button>
    </div>
  );
}
