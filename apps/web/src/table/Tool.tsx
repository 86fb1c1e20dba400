import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../ui/Icon.tsx';

interface ToolProps extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

/** A button of the toolbar. */
export function Tool({ icon, label, ...rest }: ToolProps): ReactNode {
  return (
    <button type="button" className="tool" {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
