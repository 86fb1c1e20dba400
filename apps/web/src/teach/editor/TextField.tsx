import { SUIT_NAMES, SUIT_SYMBOLS, SUITS } from '@tenace/domain';
import { MOST_TEXT_LENGTH } from '@tenace/lessons';
import { type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { SuitSymbol } from '../../bridge/Suit.tsx';
import { LessonText } from '../../lessons/LessonText.tsx';
import { Button } from '../../ui/Button.tsx';
import { type Typed, withEmphasis, withSymbol } from './typing.ts';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  /** More buttons, for the end of the row. */
  readonly children?: ReactNode;
}

/** Any of a lesson's texts. The preview shows once there is something that the pupil will see differently. */
export function TextField({ label, value, onChange, children }: TextFieldProps): ReactNode {
  const [id, field] = [useId(), useRef<HTMLTextAreaElement>(null)];

  function apply(change: (typed: Typed) => Typed): void {
    const area = field.current as HTMLTextAreaElement;
    const { text, from, to } = change({ text: value, from: area.selectionStart, to: area.selectionEnd });
    if (text.length > MOST_TEXT_LENGTH) return;
    flushSync(() => onChange(text));
    area.focus();
    area.setSelectionRange(from, to);
  }

  // The field keeps the focus, and so a tablet keeps its keyboard up.
  const keepFocus = { onMouseDown: (event: { preventDefault(): void }): void => event.preventDefault() };
  return (
    <div className="teach-text">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        rows={3}
        maxLength={MOST_TEXT_LENGTH}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="teach-row">
        {SUITS.map((suit) => (
          <Button
            key={suit}
            className="teach-square"
            aria-label={`Type the sign for ${SUIT_NAMES[suit]}`}
            {...keepFocus}
            onClick={() => apply((typed) => withSymbol(typed, SUIT_SYMBOLS[suit]))}
          >
            <SuitSymbol suit={suit} />
          </Button>
        ))}
        <Button {...keepFocus} onClick={() => apply(withEmphasis)}>
          Emphasis
        </Button>
        <span className="teach-grow" />
        {children}
      </div>
      {value.length >= MOST_TEXT_LENGTH && (
        <p role="alert">This text is full: the most is {MOST_TEXT_LENGTH.toLocaleString('en')} characters.</p>
      )}
      {/[*♠♥♦♣]|![SHDC]/.test(value) && (
        <div className="teach-preview">
          <p className="quiet">The pupil sees:</p>
          <LessonText text={value} />
        </div>
      )}
    </div>
  );
}
