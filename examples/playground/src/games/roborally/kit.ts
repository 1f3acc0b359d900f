import { COURSES, houseRules, presets, type RoboRally, roborally } from '@houserules/roborally';
import { renderSvg } from '@houserules/roborally/svg';
import { squareTarget } from '../../board/overlay';
import { defineKit, named } from '../kit';
import { Facing } from './Facing';
import { Program } from './Program';

export const rallyKit = defineKit<RoboRally>({
  game: roborally,
  blurb: 'Program five moves in secret, then watch the factory spoil them.',
  manual: () => import('@houserules/roborally/RULES.md?raw'),
  houseRules,
  presets,
  menus: [{ option: 'course', label: 'Course', values: named(Object.keys(COURSES)) }],
  picture: (view) => renderSvg(view),
  closeUp: 0,
  motions(event) {
    if (event.type === 'moved') return [{ piece: event.piece, to: squareTarget(event.to) }];
    if (event.type === 'turned') return [{ piece: event.piece, facing: event.to }];
    if (event.type === 'fired' && event.targets.length > 0)
      return [{ beam: [squareTarget(event.from), squareTarget(event.to)], beats: 1.5 }];
    if (event.type === 'blast') return [{ flash: squareTarget(event.at), beats: 2 }];
    if (event.type === 'destroyed' || event.type === 'tagged') return [{ flash: { seat: event.seat }, beats: 3 }];
    return [];
  },
  panels: { facing: Facing, reenter: Facing, program: Program },
});
