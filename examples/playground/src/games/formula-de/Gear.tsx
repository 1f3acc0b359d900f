import { carOf, type Combat, type GearOdds, gearOdds } from '@houserules/formula-de';
import { type ReactNode, useMemo } from 'react';
import { type Tone, useOverlay } from '../../board/overlay';
import { Choice } from '../../decide/Choice';
import { LegalActions } from '../../decide/LegalActions';
import { percent, phrases } from '../../ui/words';
import type { PanelProps } from '../kit';
import { Dashboard } from './Dashboard';

function noteOf({ cost, overshoot, out }: GearOdds): string {
  const costs = Object.entries(cost).map(([zone, points]) => points > 0 && `costs ${points} ${zone}`);
  return phrases(`overshoot ${percent(overshoot)}`, out.valueOf() > 0 && `crash out ${percent(out)}`, ...costs);
}

function toneOf({ overshoot, out }: GearOdds): Tone {
  return out.valueOf() > 0 ? 'danger' : overshoot.valueOf() > 0 ? 'risky' : 'safe';
}

export function Gear(props: PanelProps<Combat, 'gear'>): ReactNode {
  const { game, view, decision, act } = props;
  const car = carOf(view, decision.car);
  const gears = useMemo(() => gearOdds(game, view), [game, view]);
  useOverlay({ spots: [], focus: { space: car.space } });
  return (
    <>
      <Dashboard car={car} />
      <div className="choices" role="group" aria-label="Gears">
        {gears.map((odds) => (
          <Choice
            key={odds.gear}
            note={noteOf(odds)}
            tone={toneOf(odds)}
            onClick={() => act({ type: 'shift', gear: odds.gear })}
          >
            Gear {odds.gear}
          </Choice>
        ))}
      </div>
      <LegalActions {...props} only={({ type }) => type !== 'shift'} />
    </>
  );
}
