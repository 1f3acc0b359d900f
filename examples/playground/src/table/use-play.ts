import { type Action, type AnyTypes, type Chance, type Decision, type Refusal, refuse } from '@houserules/core';
import { withRolls } from '@houserules/core/odds';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Animation } from '../board/use-animation';
import { askBot } from '../bots/ask-bot';
import { advance, type Match } from '../match/match';
import { messageOf } from '../ui/Alert';
import { animationOf } from './animation';
import { type Need, needOf } from './need';

/** An action that waits for real dice or cards. */
export interface Rolling {
  action: Action<AnyTypes>;
  needs: (rolls: readonly unknown[]) => Need | undefined;
  finish: (chance: Chance) => void;
}

export interface Play {
  act: (action: Action<AnyTypes>) => void;
  /** Has the bot answer a person's decision. */
  delegate: (decision: Decision<AnyTypes>) => void;
  /** Drops the animation, the roll and the refusal. */
  settle: () => void;
  animation: Animation | undefined;
  rolling: Rolling | undefined;
  refusal: Refusal | undefined;
}

interface Settings {
  viewer: string | null;
  /** Milliseconds to a beat of animation; 0 for none. */
  beat: number;
  paused: boolean;
}

/** Moves a match on: checks actions, collects real dice, starts animations, and gives the bots their turns. */
export function usePlay(match: Match, onChange: (match: Match) => void, { viewer, beat, paused }: Settings): Play {
  const { game, record, bots } = match;
  const [animation, setAnimation] = useState<Animation>();
  const [rolling, setRolling] = useState<Action<AnyTypes>>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [delegated, setDelegated] = useState<Decision<AnyTypes>>();

  function commit(action: Action<AnyTypes>, chance?: Chance): void {
    const next = advance(match, action, chance);
    setRolling(undefined);
    setAnimation(animationOf(next, viewer, beat));
    onChange(next);
  }

  function act(action: Action<AnyTypes>): void {
    const why = game.check(record.state, action);
    if (why || !bots.includes(action.seat)) setRefusal(why);
    if (why) return;
    if (action.seat === delegated?.seat) setDelegated(undefined);
    if (match.tableMode && withRolls(game, record.state, action, []).needs) setRolling(action);
    else commit(action);
  }

  const onAnswer = useEffectEvent(act);
  useEffect(() => {
    const decision = delegated ?? game.pending(record.state).find(({ seat }) => bots.includes(seat));
    if (!decision || paused || animation || rolling) return;
    let wanted = true;
    const pause = new Promise((resolve) => setTimeout(resolve, delegated ? 0 : beat));
    Promise.all([askBot(match, decision), pause])
      .then(([action]) => wanted && onAnswer(action))
      .catch((error: unknown) => setRefusal(refuse('botFailed', messageOf(error))));
    return () => {
      wanted = false;
    };
  }, [match, delegated, paused, animation, rolling, beat]);

  return {
    act,
    delegate: setDelegated,
    settle() {
      setAnimation(undefined);
      setRolling(undefined);
      setRefusal(undefined);
      setDelegated(undefined);
    },
    animation,
    refusal,
    rolling: rolling && {
      action: rolling,
      needs: (rolls) => needOf(game, withRolls(game, record.state, rolling, rolls), viewer),
      finish: (chance) => commit(rolling, chance),
    },
  };
}
