import type { ReactNode } from 'react';
import type { Tone } from '../board/overlay';

interface Props {
  children: ReactNode;
  /** Its odds or its cost. */
  note?: string;
  tone?: Tone;
  onClick: () => void;
}

export function Choice({ children, note, tone, onClick }: Props): ReactNode {
  return (
    <button className="choice" data-tone={tone} onClick={onClick}>
      {children} {note && <small>{note}</small>}
    </button>
  );
}
