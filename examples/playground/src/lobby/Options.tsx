import type { ReactNode } from 'react';
import { Switch } from '../ui/Switch';
import type { Plan } from './plan';

export function Options({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }): ReactNode {
  return (
    <>
      <div className="fields">
        {plan.kit.menus.map(({ option, label, values }) => (
          <label key={option}>
            {label}
            <select
              value={plan.picks[option] ?? 0}
              onChange={({ target }) => onChange({ ...plan, picks: { ...plan.picks, [option]: Number(target.value) } })}
            >
              {values.map(([name], index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        ))}
        <label>
          Seed
          <input
            placeholder="Random"
            value={plan.seed}
            onChange={({ target }) => onChange({ ...plan, seed: target.value })}
          />
        </label>
      </div>
      <Switch label="Table mode" checked={plan.tableMode} onChange={(tableMode) => onChange({ ...plan, tableMode })}>
        Roll real dice and draw real cards, and type them in.
      </Switch>
    </>
  );
}
