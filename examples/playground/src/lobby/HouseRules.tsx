import { choosePlugins } from '@houserules/core';
import { listed } from '@houserules/core/words';
import type { ReactNode } from 'react';
import type { AnyKit } from '../games/kit';
import { gameOf } from '../match/match';
import { Alert, messageOf } from '../ui/Alert';
import { Switch } from '../ui/Switch';
import { titleOf } from '../ui/words';

interface Props {
  kit: AnyKit;
  chosen: readonly string[];
  onChange: (ids: string[]) => void;
}

function clashOf(kit: AnyKit, chosen: readonly string[]): string | undefined {
  try {
    gameOf(kit, chosen);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function HouseRules({ kit, chosen, onChange }: Props): ReactNode {
  const inForce = choosePlugins(kit.houseRules, chosen);
  const clash = clashOf(kit, chosen);
  return (
    <section className="card stack" aria-label="House rules">
      <div className="row">
        <h2 className="grow">House rules</h2>
        {Object.entries(kit.presets ?? {}).map(([name, preset]) => (
          <button key={name} onClick={() => onChange(preset().map(({ id }) => id))}>
            {titleOf(name)}
          </button>
        ))}
        <button disabled={chosen.length === 0} onClick={() => onChange([])}>
          None
        </button>
      </div>
      {clash && <Alert>These house rules clash. {clash}</Alert>}
      <div className="rules">
        {Object.values(kit.houseRules).map(({ id, summary, conflicts }) => {
          const needers = inForce.filter(({ requires }) => requires?.includes(id)).map((other) => titleOf(other.id));
          const rivals = inForce.filter((other) => conflicts?.includes(other.id) || other.conflicts?.includes(id));
          return (
            <Switch
              key={id}
              label={titleOf(id)}
              checked={inForce.some((plugin) => plugin.id === id)}
              disabled={needers.length > 0}
              onChange={(on) => onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
            >
              {summary}
              {needers.length > 0 && <em> Needed by {listed(needers)}.</em>}
              {rivals.length > 0 && <mark> Clashes with {listed(rivals.map((other) => titleOf(other.id)))}.</mark>}
            </Switch>
          );
        })}
      </div>
    </section>
  );
}
