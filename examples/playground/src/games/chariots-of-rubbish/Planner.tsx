import { type ChariotsOfRubbish, describeOrder, type Order, ordersFor } from '@houserules/chariots-of-rubbish';
import { type ReactNode, useMemo, useState } from 'react';
import { useOverlay } from '../../board/overlay';
import { Choice } from '../../decide/Choice';
import { LegalActions } from '../../decide/LegalActions';
import { capitalised } from '../../ui/words';
import type { PanelProps } from '../kit';
import { chancesOf } from './chances';

const OFFERED = ['declare', 'revise', 'stand', 'execute'];

/** Builds a plan, one person's order at a time. Clicking a car narrows the orders to those aimed at it. */
export function Planner(props: PanelProps<ChariotsOfRubbish, 'declare' | 'revise' | 'execute'>): ReactNode {
  const { game, view, decision, act } = props;
  const { stations = [], orders: standing = [] } = decision.choices ?? {};
  const people = [...new Set(stations.flatMap(({ driver, crew }) => (driver === null ? crew : [driver, ...crew])))];
  const [draft, setDraft] = useState<Order[]>();
  const [picked, setPicked] = useState<string>();
  const [aim, setAim] = useState<string>();
  const orders = draft ?? standing;
  const person = picked ?? people.find((one) => orders.every(({ by }) => by !== one)) ?? people[0];
  const options = useMemo(() => {
    const legal = person === undefined ? [] : ordersFor(game, view, person, orders);
    return legal.map((order) => ({ order, note: chancesOf(game, view, order) }));
  }, [game, view, person, orders]);

  function add(order: Order): void {
    setDraft([...orders, order]);
    setPicked(undefined);
    setAim(undefined);
  }

  useOverlay({
    focus: stations[0] && { piece: `car:${stations[0].car}` },
    spots: [...new Set(options.flatMap(({ order }) => order.car ?? []))].map((car) => ({
      target: { piece: `car:${car}` },
      label: `Orders aimed at ${car}`,
      tone: car === aim ? 'chosen' : 'pick',
      choose: () => setAim(car === aim ? undefined : car),
    })),
  });

  const unchanged = decision.kind === 'revise' && !draft;
  const type = decision.kind === 'declare' ? 'declare' : 'revise';
  return (
    <>
      <div className="row" role="group" aria-label="Racer">
        {people.map((one) => (
          <button key={one} aria-pressed={one === person} onClick={() => setPicked(one)}>
            {one}
          </button>
        ))}
      </div>
      <div className="choices short" role="group" aria-label="Orders">
        {options
          .filter(({ order }) => aim === undefined || order.car === aim)
          .map(({ order, note }, index) => (
            <Choice key={index} note={note} onClick={() => add(order)}>
              {capitalised(describeOrder(order).replace(`${order.by}: `, ''))}
            </Choice>
          ))}
      </div>
      {orders.map((order, index) => (
        <div key={index} className="order">
          <span className="grow">{describeOrder({ ...order, text: undefined })}</span>
          {order.text !== undefined && (
            <input
              aria-label="The stunt, in your words"
              value={order.text}
              onChange={({ target }) => setDraft(orders.with(index, { ...order, text: target.value }))}
            />
          )}
          <button
            className="quiet"
            aria-label={`Drop ${describeOrder(order)}`}
            onClick={() => setDraft(orders.toSpliced(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
      <button
        className="primary large"
        onClick={() => act(unchanged ? { type: 'stand' } : { type, orders: [...orders] })}
      >
        {unchanged ? 'Stand' : type === 'declare' ? 'Declare the plan' : 'Revise the plan'}
      </button>
      <details>
        <summary>Free actions</summary>
        <LegalActions {...props} only={(action) => !OFFERED.includes(action.type)} />
      </details>
    </>
  );
}
