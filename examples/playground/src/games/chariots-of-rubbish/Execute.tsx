import { type ChariotsOfRubbish, describeOrder } from '@houserules/chariots-of-rubbish';
import { type ReactNode, useState } from 'react';
import { Choice } from '../../decide/Choice';
import { LegalActions } from '../../decide/LegalActions';
import type { PanelProps } from '../kit';
import { chancesOf } from './chances';
import { Planner } from './Planner';

export function Execute(props: PanelProps<ChariotsOfRubbish, 'execute'>): ReactNode {
  const { game, view, decision, act } = props;
  const { orders = [], ready = [] } = decision.choices ?? {};
  const [revising, setRevising] = useState(false);
  const toggle = (
    <button onClick={() => setRevising(!revising)}>{revising ? 'Keep the plan' : 'Change the plan'}</button>
  );
  if (revising)
    return (
      <>
        <Planner {...props} />
        {toggle}
      </>
    );
  return (
    <>
      {orders.map(
        (order, index) =>
          ready.includes(index) && (
            <Choice
              key={index}
              tone="pick"
              note={chancesOf(game, view, order)}
              onClick={() => act({ type: 'execute', index })}
            >
              {describeOrder(order)}
            </Choice>
          ),
      )}
      <LegalActions {...props} only={({ type }) => type !== 'execute' && type !== 'revise'} />
      {toggle}
    </>
  );
}
