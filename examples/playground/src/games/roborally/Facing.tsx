import { step } from '@houserules/core/board';
import { type RoboRally, robotOf } from '@houserules/roborally';
import type { ReactNode } from 'react';
import { squareTarget, useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import type { PanelProps } from '../kit';

const ARROWS = { N: '▲', E: '▶', S: '▼', W: '◀' };

/** Face a way by clicking the square on that side. */
export function Facing(props: PanelProps<RoboRally, 'facing' | 'reenter'>): ReactNode {
  const { view, decision, act } = props;
  const robot = robotOf(view, decision.seat);
  const [from, type] = decision.kind === 'facing' ? [robot, 'face' as const] : [robot.archive, 'reenter' as const];
  useOverlay({
    spots: (decision.choices ?? []).map((facing) => ({
      target: squareTarget(step(from, facing)),
      label: `Face ${facing}`,
      badge: ARROWS[facing],
      tone: 'pick',
      choose: () => act({ type, facing }),
    })),
  });
  return <LegalActions {...props} />;
}
