import { choosePlugins } from '@houserules/core';
import { listed } from '@houserules/core/words';
import type { ReactNode } from 'react';
import { gameOf } from '../match/match';
import { Alert, messageOf } from '../ui/Alert';
import { Switch } from '../ui/Switch';
import { titleOf } from '../ui/words';
import { houseRulesOf, type Plan } from './plan';
import { RuleSettings } from './RuleSettings';

/** Why the house rules cannot be played together, or with these settings. */
function problemOf(plan: Plan): string | undefined {
  try {
    gameOf(plan.kit, houseRulesOf(plan));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function HouseRules({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }): ReactNode {
  const { kit, houseRules: chosen, settings } = plan;
  const choose = (houseRules: string[]): void => onChange({ ...plan, houseRules });
  const inForce = choosePlugins(kit.houseRules, chosen);
  const problem = problemOf(plan);
  return (
    <section className="card stack" aria-label="House rules">
      <div className="row">
        <h2 className="grow">House rules</h2>
        {Object.entries(kit.presets ?? {}).map(([name, preset]) => (
          <button key={name} onClick={() => choose(preset().map(({ id }) => id))}>
            {titleOf(name)}
          </button>
        ))}
        <button disabled={chosen.length === 0} onClick={() => choose([])}>
          None
        </button>
      </div>
      {problem && <Alert>{problem}</Alert>}
      <div className="rules">
        {Object.values(kit.houseRules).map((rule) => {
          const { id, summary, conflicts } = rule;
          const active = inForce.some((plugin) => plugin.id === id);
          const needers = inForce.filter(({ requires }) => requires?.includes(id)).map((other) => titleOf(other.id));
          const rivals = inForce.filter((other) => conflicts?.includes(other.id) || other.conflicts?.includes(id));
          return (
            <div key={id}>
              <Switch
                label={titleOf(id)}
                checked={active}
                disabled={needers.length > 0}
                onChange={(on) => choose(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
              >
                {summary}
                {needers.length > 0 && <em> Needed by {listed(needers)}.</em>}
                {rivals.length > 0 && <mark> Clashes with {listed(rivals.map((other) => titleOf(other.id)))}.</mark>}
              </Switch>
              {active && (
                <RuleSettings
                  rule={rule}
                  values={settings[id] ?? {}}
                  onChange={(values) => onChange({ ...plan, settings: { ...settings, [id]: values } })}
                />
              )}
            </div>
          );
        })}
      </div>
    </section>
  );
}
