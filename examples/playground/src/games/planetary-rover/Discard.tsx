import { type Card, nameOf, type PlanetaryRover } from '@houserules/planetary-rover';
import { listed } from '@houserules/core/words';
import { type ReactNode, useState } from 'react';
import { useOverlay } from '../../board/overlay';
import type { PanelProps } from '../kit';

export function Discard({ decision, act }: PanelProps<PlanetaryRover, 'discard'>): ReactNode {
  const [chosen, setChosen] = useState<Card[]>([]);
  const left = chosen.reduce((cards, card) => cards.toSpliced(cards.indexOf(card), 1), decision.choices?.hand ?? []);

  function add(card: Card): void {
    if (chosen.length + 1 < decision.count) setChosen([...chosen, card]);
    else act({ type: 'discard', cards: [...chosen, card] });
  }

  useOverlay({
    spots: [...new Set(left)].map((card) => ({
      target: { card, zone: 'hand' },
      label: `Discard ${nameOf(card)}`,
      tone: 'pick',
      choose: () => add(card),
    })),
  });

  if (chosen.length === 0) return <p className="muted">Pick the cards in your hand.</p>;
  return <button onClick={() => setChosen([])}>Take back {listed(chosen.map(nameOf))}</button>;
}
