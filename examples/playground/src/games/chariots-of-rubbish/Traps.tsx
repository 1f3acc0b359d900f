import { type ChariotsActions, type ChariotsOfRubbish, trackOf } from '@houserules/chariots-of-rubbish';
import { type ReactNode, useState } from 'react';
import { type Spot, useOverlay } from '../../board/overlay';
import { titleOf } from '../../ui/words';
import type { PanelProps } from '../kit';

type Laid = ChariotsActions['placeTraps']['traps'];

export function Traps({ game, view, decision, act }: PanelProps<ChariotsOfRubbish, 'traps'>): ReactNode {
  const { hazards = [], most = 0 } = decision.choices ?? {};
  const [hazard, setHazard] = useState(hazards[0] ?? '');
  const [traps, setTraps] = useState<Laid>([]);
  const adding = (at: string): { type: 'placeTraps'; traps: Laid } => ({
    type: 'placeTraps',
    traps: [...traps, { hazard, at }],
  });

  function spotsAt(at: string): Spot[] {
    const target = { space: at };
    const laid = traps.find((trap) => trap.at === at);
    if (laid) {
      const choose = (): void => setTraps(traps.filter((trap) => trap !== laid));
      return [{ target, label: `Take back the ${laid.hazard} at ${at}`, badge: '✱', tone: 'chosen', choose }];
    }
    if (game.check(view, { seat: decision.seat, ...adding(at) })) return [];
    return [{ target, label: `${titleOf(hazard)} at ${at}`, tone: 'pick', choose: () => setTraps(adding(at).traps) }];
  }

  useOverlay({
    spots: [...trackOf(view.fixed.course).spaces.keys()].flatMap(spotsAt),
    miss: ({ space }) => space && act(adding(space)),
  });

  return (
    <>
      <p className="muted">Choose a hazard, and click up to {most} Positions.</p>
      <div className="row" role="group" aria-label="Hazard">
        {hazards.map((one) => (
          <button key={one} aria-pressed={one === hazard} onClick={() => setHazard(one)}>
            {titleOf(one)}
          </button>
        ))}
      </div>
      <button className="primary large" onClick={() => act({ type: 'placeTraps', traps })}>
        {traps.length === 0 ? 'Lay no traps' : `Lay ${traps.map((trap) => `${trap.hazard} at ${trap.at}`).join(', ')}`}
      </button>
    </>
  );
}
