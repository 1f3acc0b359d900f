import { type Card, type Entry, nameOf, type RoboRally, robotOf } from '@houserules/roborally';
import { renderSvg } from '@houserules/roborally/svg';
import { type ReactNode, useMemo, useState } from 'react';
import { type Target, useOverlay } from '../../board/overlay';
import { titleOf } from '../../ui/words';
import type { PanelProps } from '../kit';
import { CardFace } from './CardFace';
import { oddsOf, previewOf } from './forecast';

const cardsOf = (entry: Entry): Card[] => (typeof entry === 'number' ? [entry] : entry.cards);
const labelOf = (entry: Entry): string =>
  typeof entry === 'number' ? nameOf(entry) : `${titleOf(entry.option)} ${entry.cards.map(nameOf).join(' + ')}`;

/** Cards go into the registers in the order clicked, and the board shows where they lead. */
export function Program({ game, view, decision, act }: PanelProps<RoboRally, 'program'>): ReactNode {
  const { seat, choices: { hand = [], registers = [], combiners = [] } = {} } = decision;
  const [cards, setCards] = useState<Entry[]>([]);
  const [pair, setPair] = useState<{ option: string; cards: Card[] }>();
  const used = [...cards.flatMap(cardsOf), ...(pair?.cards ?? [])];
  const full = cards.length === registers.length;
  const preview = useMemo(() => previewOf(game, view, seat, cards), [game, view, seat, cards]);
  const odds = useMemo(() => oddsOf(game, view, { seat, type: 'program', cards }), [game, view, seat, cards]);
  const picture = useMemo(
    () => (typeof preview === 'string' ? undefined : renderSvg(view, { preview })),
    [view, preview],
  );

  function toggle(card: Card): void {
    if (used.includes(card)) {
      setPair(undefined);
      setCards(cards.filter((entry) => !cardsOf(entry).includes(card)));
    } else if (pair?.cards.length === 0) setPair({ ...pair, cards: [card] });
    else if (!full) {
      setPair(undefined);
      setCards([...cards, pair ? { ...pair, cards: [...pair.cards, card] } : card]);
    } else act({ type: 'program', cards: [...cards, card] });
  }

  function miss(target: Target): void {
    const card = Number(target.card);
    if (hand.includes(card)) toggle(card);
    else if (card) act({ type: 'program', cards: registers.map(() => card) });
  }

  useOverlay({ spots: [], picture, miss, focus: { piece: robotOf(view, seat).id } });

  return (
    <>
      <div className="cards" role="group" aria-label="Registers">
        {registers.map((register, index) => {
          const entry = cards[index];
          if (entry === undefined)
            return (
              <span key={register} className="slot">
                {register}
              </span>
            );
          return (
            <button
              key={register}
              aria-label={`Register ${register}: ${labelOf(entry)}. Take it back`}
              onClick={() => setCards(cards.toSpliced(index, 1))}
            >
              {typeof entry === 'number' ? <CardFace card={entry} /> : <span className="face">{labelOf(entry)}</span>}
            </button>
          );
        })}
      </div>
      <span className="eyebrow">{pair ? `Pick two cards for ${titleOf(pair.option)}` : 'Your hand'}</span>
      <div className="cards" role="group" aria-label="Hand">
        {hand.map((card) => (
          <button key={card} aria-label={nameOf(card)} aria-pressed={used.includes(card)} onClick={() => toggle(card)}>
            <CardFace card={card} />
          </button>
        ))}
      </div>
      {!full &&
        combiners.map((option) => (
          <div key={option} className="row">
            {titleOf(option)}:
            <button onClick={() => setPair(pair ? undefined : { option, cards: [] })}>Two cards</button>
            <button onClick={() => setCards([...cards, { option, cards: [] }])}>No card</button>
          </div>
        ))}
      {typeof preview === 'string' && <p className="warning">{preview}</p>}
      {odds && <p className="muted">{odds}</p>}
      <button className={odds ? 'primary large' : 'large'} onClick={() => act({ type: 'program', cards })}>
        Run the program
      </button>
    </>
  );
}
