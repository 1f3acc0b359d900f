import { type Answer, type Game, seeded, type View } from '@houserules/core';
import { estimateOdds } from '@houserules/core/odds';
import { type Card, nameOf, type PlanetaryRover } from '@houserules/planetary-rover';
import { type ReactNode, useMemo, useState } from 'react';
import { type Spot, squareTarget, type Target, useOverlay } from '../../board/overlay';
import { Choice } from '../../decide/Choice';
import { LegalActions } from '../../decide/LegalActions';
import { percent } from '../../ui/words';
import type { PanelProps } from '../kit';

interface Held {
  card: Card;
  zone: 'hand' | 'memory';
}

const OFFERED = ['handToStack', 'handToMemory', 'memoryToStack', 'execute'];

/** What executing would do. Only a face-down stack leaves any doubt. */
function forecast(
  game: Game<PlanetaryRover>,
  view: View<PlanetaryRover>,
  seat: string,
): { note: string; path: Target[] } {
  const action = { seat, type: 'execute' } as const;
  if (game.check(view, action)) return { note: '', path: [] };
  const hidden = view.table.stack.includes(null);
  const reached = estimateOdds(game, view, action, (_, events) => events.some(({ type }) => type === 'siteReached'), {
    chance: seeded(0),
    samples: hidden ? 300 : 1,
  });
  const chance = percent(reached.find(({ value }) => value)?.probability ?? 0);
  if (hidden) return { note: `about ${chance} to reach a site`, path: [] };
  const { events } = game.play(game.imagine(view, seeded(0)), action);
  const squares = events.flatMap((event) => (event.type === 'moved' ? [event.from, event.to] : []));
  return { note: `${chance} to reach a site`, path: squares.map(squareTarget) };
}

/** Pick up a card, then put it on the stack or in memory. */
export function Turn(props: PanelProps<PlanetaryRover, 'turn'>): ReactNode {
  const { game, view, decision, act } = props;
  const { hand = [], memory = [], memoryFull = false } = decision.choices ?? {};
  const [held, setHeld] = useState<Held>();
  const { note, path } = useMemo(() => forecast(game, view, decision.seat), [game, view, decision.seat]);

  const pickUp = (cards: Card[], zone: Held['zone']): Spot[] =>
    [...new Set(cards)].map((card) => {
      const chosen = held?.card === card && held.zone === zone;
      const choose = (): void => setHeld(chosen ? undefined : { card, zone });
      return { target: { card, zone }, label: `${nameOf(card)} in ${zone}`, tone: chosen ? 'chosen' : 'pick', choose };
    });
  const putDown = (target: Target, label: string, answer: Answer<PlanetaryRover>): Spot[] =>
    game.check(view, { ...answer, seat: decision.seat })
      ? []
      : [{ target, label, tone: 'safe', choose: () => act(answer) }];

  function placesFor({ card, zone }: Held): Spot[] {
    const type = zone === 'hand' ? 'handToStack' : 'memoryToStack';
    const stack = putDown({ area: 'stack' }, `Put ${nameOf(card)} on the stack`, { type, card });
    if (zone === 'memory') return [...stack, ...pickUp(memory, 'memory')];
    const store = { type: 'handToMemory', card } as const;
    if (!memoryFull) return [...stack, ...putDown({ area: 'memory' }, `Put ${nameOf(card)} in memory`, store)];
    const swaps = [...new Set(memory)].flatMap((discard) =>
      putDown({ card: discard, zone: 'memory' }, `Put ${nameOf(card)} in place of ${nameOf(discard)}`, {
        ...store,
        discard,
      }),
    );
    return [...stack, ...swaps];
  }

  function miss({ card, area }: Target): void {
    if (held && area === 'memory') act({ type: 'handToMemory', card: held.card });
    else if (card !== undefined && !hand.includes(card)) act({ type: 'handToStack', card });
    else setHeld(undefined);
  }

  useOverlay({ spots: [...pickUp(hand, 'hand'), ...(held ? placesFor(held) : pickUp(memory, 'memory'))], path, miss });

  return (
    <>
      <p className="muted">
        {held ? `Where does ${nameOf(held.card)} go?` : 'Pick a card from your hand or from memory.'}
      </p>
      {held && (
        <LegalActions
          {...props}
          only={(action) => 'card' in action && action.card === held.card && action.type.startsWith(held.zone)}
        />
      )}
      <Choice tone="pick" note={note} onClick={() => act({ type: 'execute' })}>
        Execute the stack
      </Choice>
      <LegalActions {...props} only={({ type }) => !OFFERED.includes(type)} />
    </>
  );
}
