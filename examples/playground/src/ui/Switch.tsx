import type { ReactNode } from 'react';

interface Props {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  /** Small print under the label. */
  children?: ReactNode;
}

export function Switch({ label, onChange, children, ...state }: Props): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" role="switch" {...state} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {children && <small>{children}</small>}
      </span>
    </label>
  );
}
