import type { AnyTypes, View } from '@houserules/core';
import { listed } from '@houserules/core/words';
import type { ReactNode } from 'react';
import { DecisionPanel } from '../decide/DecisionPanel';
import type { Match } from '../match/match';
import { Heading } from '../ui/Heading';
import { RollPrompt } from './RollPrompt';
import type { Seating } from './seating';
import type { Play } from './use-play';

export type Status = 'replay' | 'moving' | 'rolling' | 'over' | 'passing' | 'deciding' | 'waiting';

export function statusOf(view: View<AnyTypes>, seating: Seating, play: Play, replaying: boolean): Status {
  if (replaying) return 'replay';
  if (play.animation) return 'moving';
  if (play.rolling) return 'rolling';
  if (view.outcome) return 'over';
  if (seating.passTo !== undefined) return 'passing';
  return seating.decision ? 'deciding' : 'waiting';
}

interface Props {
  status: Status;
  match: Match;
  view: View<AnyTypes>;
  seating: Seating;
  play: Play;
  onTake: (seat: string) => void;
  onResume: () => void;
}

/** What the table is waiting for. */
export function Prompt({ status, match, view, seating, play, onTake, onResume }: Props): ReactNode {
  const { kit, game, bots } = match;
  const { decision, passTo } = seating;
  if (status === 'replay') {
    return (
      <>
        <Heading>Replay</Heading>
        <p className="muted">The game is paused while you look back.</p>
        <button className="primary" onClick={onResume}>
          Back to the present
        </button>
      </>
    );
  }
  if (status === 'rolling' && play.rolling) {
    const { action, needs, finish } = play.rolling;
    const purpose = action.seat === view.seat ? game.describe(action) : `${action.seat} has chosen.`;
    const onCancel = bots.includes(action.seat) ? undefined : play.settle;
    return <RollPrompt purpose={purpose} needs={needs} onDone={finish} onCancel={onCancel} />;
  }
  if (status === 'over' && view.outcome) {
    return (
      <div className="notice">
        <span className="eyebrow">Game over</span>
        <Heading>{game.describe({ type: 'gameOver', rule: '', outcome: view.outcome })}</Heading>
        <p className="muted">Drag the slider to see it again.</p>
      </div>
    );
  }
  if (status === 'passing' && passTo !== undefined) {
    return (
      <div className="notice">
        <span className="eyebrow">Hands are hidden</span>
        <Heading>Pass the device to {passTo}</Heading>
        <button className="primary large" onClick={() => onTake(passTo)}>
          I am {passTo}
        </button>
      </div>
    );
  }
  if (status === 'deciding' && decision) {
    return <DecisionPanel key={`${decision.seat} ${decision.id}`} {...{ kit, game, view, decision, play }} />;
  }
  const asked = [...new Set(game.pending(view).map(({ seat }) => seat))];
  return <p className="waiting">{status === 'moving' ? 'Moving' : `Waiting for ${listed(asked)}`}…</p>;
}
