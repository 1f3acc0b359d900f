import { type Card, CARD_KINDS, type CardKind, kindOf } from '@houserules/roborally';
import type { ReactNode } from 'react';

const ARROWS: Record<CardKind, string> = {
  uTurn: 'M-5 8V-2a5 5 0 0 1 10 0V8M1 4l4 4l4 -4',
  left: 'M6 9V-3H-7M-3 -7l-4 4l4 4',
  right: 'M-6 9V-3H7M3 -7l4 4l-4 4',
  backUp: 'M0 -8V8M-5 3l5 5l5 -5',
  move1: 'M-7 3L0 -3L7 3',
  move2: 'M-7 0L0 -6L7 0M-7 6L0 0L7 6',
  move3: 'M-7 -3L0 -9L7 -3M-7 3L0 -3L7 3M-7 9L0 3L7 9',
};

export function CardFace({ card }: { card: Card }): ReactNode {
  const kind = kindOf(card);
  return (
    <span className="face" data-kind={kind}>
      <small>{card}</small>
      <svg viewBox="-12 -12 24 24" aria-hidden>
        <path d={ARROWS[kind]} />
      </svg>
      {CARD_KINDS[kind].name.replace('Rotate ', '')}
    </span>
  );
}
