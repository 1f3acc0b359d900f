import { randomSeed } from '@houserules/core';
import { type ReactNode, useState } from 'react';
import type { Match } from '../match/match';
import { RollPrompt } from '../table/RollPrompt';
import { Alert, messageOf } from '../ui/Alert';
import { GamePicker } from './GamePicker';
import { HouseRules } from './HouseRules';
import { Options } from './Options';
import { type Plan, setupNeeds, startMatch, withKit } from './plan';
import { Seats } from './Seats';

interface Props {
  plan: Plan;
  onChange: (plan: Plan) => void;
  onStart: (match: Match) => void;
}

export function Lobby({ plan, onChange, onStart }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [dealing, setDealing] = useState<Plan>();

  function change(next: Plan): void {
    setProblem(undefined);
    onChange(next);
  }

  function start(): void {
    const seeded = { ...plan, seed: plan.seed.trim() || String(randomSeed()) };
    try {
      if (plan.tableMode && setupNeeds(seeded, [])) setDealing(seeded);
      else onStart(startMatch(seeded));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  if (dealing) {
    return (
      <main className="lobby narrow">
        <section className="card decision">
          <RollPrompt
            purpose={`Setting up ${dealing.kit.game.name}.`}
            needs={(rolls) => setupNeeds(dealing, rolls)}
            onDone={(chance) => onStart(startMatch(dealing, chance))}
            onCancel={() => setDealing(undefined)}
          />
        </section>
      </main>
    );
  }

  return (
    <main className="lobby">
      <p className="pitch">
        <strong>Five tabletop games, your house rules.</strong> This page holds no rules: every legal move, chance and
        refusal on it comes from the SDK.
      </p>
      <GamePicker chosen={plan.kit} onChoose={(kit) => change(withKit(plan, kit))} />
      <div className="columns">
        <form
          className="card stack"
          onSubmit={(event) => {
            event.preventDefault();
            start();
          }}
        >
          <Seats seats={plan.seats} limits={plan.kit.game.seats} onChange={(seats) => change({ ...plan, seats })} />
          <Options plan={plan} onChange={change} />
          {problem && <Alert>{problem}</Alert>}
          <button className="primary large">Play {plan.kit.game.name}</button>
        </form>
        <HouseRules plan={plan} onChange={change} />
      </div>
    </main>
  );
}
