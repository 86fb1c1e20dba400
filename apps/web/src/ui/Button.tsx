import type { ComponentProps, ReactNode } from 'react';
import './Button.css';

interface ButtonProps extends ComponentProps<'button'> {
  /** A screen has one primary button: the way on. */
  readonly kind?: 'primary' | 'plain';
}

export function Button({ kind = 'plain', className = '', ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={`button button-${kind} ${className}`} {...rest} />;
}
