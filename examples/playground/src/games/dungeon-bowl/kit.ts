import { type DungeonBowl, dungeonBowl, houseRules, LAYOUTS, TEAM_LISTS } from '@houserules/dungeon-bowl';
import { renderSvg } from '@houserules/dungeon-bowl/svg';
import { squareTarget } from '../../board/overlay';
import { defineKit } from '../kit';
import { Act } from './Act';
import { Pick } from './Pick';
import { TeamTurn } from './TeamTurn';

const TEAMS = Object.keys(TEAM_LISTS);

export const bowlKit = defineKit<DungeonBowl>({
  game: dungeonBowl,
  blurb: 'Football in a dungeon. The ball is in one chest; the rest explode.',
  manual: () => import('@houserules/dungeon-bowl/RULES.md?raw'),
  houseRules,
  menus: [
    {
      option: 'dungeon',
      label: 'Dungeon',
      values: [['Rolled', undefined], ...LAYOUTS.map(({ name }, index) => [name, index + 1] as const)],
    },
    {
      option: 'teams',
      label: 'Teams',
      values: [
        ['Human v Orc', undefined],
        ...TEAMS.map((team, index) => [team, TEAMS.at(index - 1)]).map((pair) => [pair.join(' v '), pair] as const),
      ],
    },
  ],
  picture: (view) => renderSvg(view),
  closeUp: 860,
  motions(event) {
    if (event.type === 'moved') return [{ piece: event.player, to: squareTarget(event.to), beats: 0.6 }];
    if (event.type === 'flew' && event.what === 'ball')
      return event.path.map((square) => ({ piece: 'ball', to: squareTarget(square), beats: 0.4 }));
    if (event.type === 'knockedDown') return [{ flash: { piece: event.player }, beats: 2 }];
    if (event.type === 'exploded' || event.type === 'chestOpened') return [{ flash: squareTarget(event.at), beats: 2 }];
    return [];
  },
  panels: { turn: TeamTurn, action: Act, chooseSquare: Pick, choosePlayer: Pick, place: Pick },
});
