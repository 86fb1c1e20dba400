import type { ComponentProps, ReactNode } from 'react';
import './NameField.css';

interface NameFieldProps extends Pick<ComponentProps<'input'>, 'required' | 'placeholder' | 'autoComplete'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function NameField({ label, onChange, ...rest }: NameFieldProps): ReactNode {
  return (
    <label className="name-field">
      {label}
      <input maxLength={80} onChange={({ target }) => onChange(target.value)} {...rest} />
    </label>
  );
}

/** A pasted name may bring a tab with it. */
export const tidyName = (typed: string): string => typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

export const nameFault = (typed: string): string =>
  /[\p{L}\p{N}]/u.test(typed) ? '' : 'Give your name, so that your teacher knows whose boards these are.';
