import { type ChariotsOfRubbish, chariotsOfRubbish, COURSES, houseRules } from '@houserules/chariots-of-rubbish';
import { renderSvg } from '@houserules/chariots-of-rubbish/svg';
import { defineKit, named } from '../kit';
import { Drive } from './Drive';
import { Execute } from './Execute';
import { Planner } from './Planner';
import { Traps } from './Traps';
import { Trick } from './Trick';

export const chariotsKit = defineKit<ChariotsOfRubbish>({
  game: chariotsOfRubbish,
  blurb: 'Race junk cars. Ram, shoot, board and steal the others.',
  manual: () => import('@houserules/chariots-of-rubbish/RULES.md?raw'),
  houseRules,
  menus: [{ option: 'course', label: 'Course', values: named(Object.values(COURSES).map(({ name }) => name)) }],
  picture: renderSvg,
  closeUp: 900,
  motions(event) {
    if (event.type === 'moved') return [{ piece: `car:${event.car}`, to: { space: event.to }, beats: 0.5 }];
    if (event.type === 'shotRolled' || event.type === 'rammed')
      return [{ beam: [{ piece: `car:${event.car}` }, { piece: `car:${event.target}` }], beats: 2 }];
    if (event.type === 'hazardMet') return [{ flash: { space: event.at }, beats: 2 }];
    return event.type === 'rekt' ? [{ flash: { car: event.car }, beats: 4 }] : [];
  },
  panels: { traps: Traps, declare: Planner, revise: Planner, execute: Execute, trick: Trick, move: Drive },
});
