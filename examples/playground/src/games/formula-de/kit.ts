import { asBase } from '@houserules/core';
import { carOf, CIRCUITS, type Combat, formulaDe, houseRules, presets } from '@houserules/formula-de';
import { renderSvg } from '@houserules/formula-de/svg';
import { defineKit, named } from '../kit';
import { Box } from './Box';
import { Fire } from './Fire';
import { Gear } from './Gear';
import { Move } from './Move';

// It is typed with combat, whose decisions and events come only when that house rule is on.
export const formulaKit = defineKit<Combat>({
  game: asBase<Combat>(formulaDe),
  blurb: 'Pick a gear and pray for the corner. Machine guns are optional.',
  manual: () => import('@houserules/formula-de/RULES.md?raw'),
  houseRules,
  presets,
  menus: [
    { option: 'track', label: 'Circuit', values: named(CIRCUITS) },
    { option: 'laps', label: 'Laps', values: [1, 2, 3].map((laps) => [String(laps), laps]) },
  ],
  picture: (view) => renderSvg(view),
  closeUp: 2600,
  motions(event, view) {
    const piece = (car: string): string => `car-${carOf(view, car).index}`;
    if (event.type === 'moved') return [{ piece: piece(event.car), to: { space: event.to }, beats: 0.4 }];
    if (event.type === 'fired')
      return [{ beam: [{ piece: piece(event.car) }, { piece: piece(event.target) }], beats: 2 }];
    if (event.type === 'spun' || event.type === 'eliminated') return [{ flash: { space: event.space }, beats: 3 }];
    return [];
  },
  panels: { box: Box, gear: Gear, move: Move, fire: Fire, returnFire: Fire },
});
