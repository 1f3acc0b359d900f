import { houseRules, type PlanetaryRover, planetaryRover, SCENARIOS } from '@houserules/planetary-rover';
import { renderSvg } from '@houserules/planetary-rover/svg';
import { squareTarget } from '../../board/overlay';
import { defineKit, named } from '../kit';
import { Discard } from './Discard';
import { Turn } from './Turn';

export const roverKit = defineKit<PlanetaryRover>({
  game: planetaryRover,
  blurb: 'Steer one rover together, without a word about your cards.',
  manual: () => import('@houserules/planetary-rover/RULES.md?raw'),
  houseRules,
  menus: [
    {
      option: 'scenario',
      label: 'Scenario',
      values: [['The whole campaign', undefined], ...named(SCENARIOS.map(({ name }) => name))],
    },
  ],
  picture: (view) => renderSvg(view),
  closeUp: 0,
  motions(event) {
    if (event.type === 'moved') return [{ piece: 'rover', to: squareTarget(event.to), beats: 1.5 }];
    if (event.type === 'turned') return [{ piece: 'rover', facing: event.to, beats: 1.5 }];
    if (event.type === 'bumped') return [{ flash: { piece: 'rover' } }];
    return event.type === 'siteReached' ? [{ flash: squareTarget(event.site), beats: 2 }] : [];
  },
  panels: { turn: Turn, discard: Discard },
});
