import type { ReactNode } from 'react';
import './Button.css';

interface FileButtonProps {
  readonly kind?: 'primary' | 'plain';
  readonly multiple?: boolean;
  readonly disabled?: boolean;
  readonly onChoose: (...files: [File, ...File[]]) => void;
  readonly children: string;
}

export function FileButton({ kind = 'plain', onChoose, children, ...rest }: FileButtonProps): ReactNode {
  function choose(input: HTMLInputElement): void {
    const [first, ...others] = input.files ?? [];
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = '';
    if (first) onChoose(first, ...others);
  }
  return (
    <label className={`button button-${kind} button-file`}>
      {children}
      <input type="file" onChange={({ target }) => choose(target)} {...rest} />
    </label>
  );
}
