import type { ChariotsOfRubbish } from '@houserules/chariots-of-rubbish';
import type { ReactNode } from 'react';
import { LegalActions } from '../../decide/LegalActions';
import type { PanelProps } from '../kit';

export function Trick(props: PanelProps<ChariotsOfRubbish, 'trick'>): ReactNode {
  return (
    <>
      <LegalActions {...props} />
      <button onClick={() => props.act({ type: 'standing', kind: 'trick', answer: { type: 'pass' } })}>
        Pass, and stop asking
      </button>
    </>
  );
}
