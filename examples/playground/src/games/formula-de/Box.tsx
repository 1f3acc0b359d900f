import type { Combat } from '@houserules/formula-de';
import type { ReactNode } from 'react';
import { useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import type { PanelProps } from '../kit';

export function Box(props: PanelProps<Combat, 'box'>): ReactNode {
  const choose = (box: string): void => props.act({ type: 'chooseBox', box });
  useOverlay({
    spots: (props.decision.choices?.boxes ?? []).map((box) => ({
      target: { space: box },
      label: `Box ${box}`,
      tone: 'pick',
      choose: () => choose(box),
    })),
    miss: ({ space }) => space && choose(space),
  });
  return <LegalActions {...props} />;
}
