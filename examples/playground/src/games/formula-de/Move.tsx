import { carOf, type Combat, type Cost, destinations, type Track } from '@houserules/formula-de';
import { type ReactNode, useMemo } from 'react';
import { type Tone, useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import { phrases } from '../../ui/words';
import type { PanelProps } from '../kit';
import { Dashboard } from './Dashboard';

const FATES = { running: false, finished: 'finishes', spun: 'spins', out: 'crashes out' } as const;

function priceOf({ brakes, tyres, hazards, fate }: Cost): string {
  const points = [
    brakes > 0 && `brakes −${brakes}`,
    tyres > 0 && `tyres −${tyres}`,
    hazards > 0 && `hazards ${hazards}`,
  ];
  return phrases(...points, FATES[fate]) || 'free';
}

function toneOf({ brakes, tyres, hazards, fate }: Cost): Tone {
  return fate === 'out' || fate === 'spun' ? 'danger' : brakes + tyres + hazards > 0 ? 'risky' : 'safe';
}

/** The shortest way along the track's links, legal or not, so that the game can say what is wrong with it. */
function wayTo({ spaces }: Track, from: string, to: string): string[] {
  const links = new Map(spaces.map(({ id, next }) => [id, next]));
  const ways = new Map<string, string[]>([[from, []]]);
  for (const [space, way] of ways)
    for (const next of links.get(space) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  return ways.get(to) ?? [to];
}

export function Move(props: PanelProps<Combat, 'move'>): ReactNode {
  const { game, view, decision, act } = props;
  const car = carOf(view, decision.car);
  const ends = useMemo(() => destinations(game, view), [game, view]);
  useOverlay({
    spots: ends.map(({ space, route, cost, action }) => ({
      target: { space },
      label: `Drive ${route.length} to ${space}: ${priceOf(cost)}`,
      badge: cost.fate === 'out' ? '✕' : cost.brakes + cost.tyres > 0 ? `−${cost.brakes + cost.tyres}` : undefined,
      tone: toneOf(cost),
      path: [car.space, ...route].map((id) => ({ space: id })),
      choose: () => act(action),
    })),
    miss: ({ space }) => space && act({ type: 'move', route: wayTo(view.fixed.track, car.space, space) }),
  });
  return (
    <>
      <Dashboard car={car} />
      <p>
        <b className="figure">{decision.choices?.distances.join(' or ')}</b> to drive. Click a space to end on.
      </p>
      <p className="legend">
        <span data-tone="safe">Free</span> <span data-tone="risky">Costs points</span>{' '}
        <span data-tone="danger">Spins or crashes</span>
      </p>
      <LegalActions {...props} only={({ type }) => type !== 'move'} />
    </>
  );
}
