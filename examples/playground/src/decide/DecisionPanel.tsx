import type { Action, AnyTypes } from '@houserules/core';
import { seatColour } from '@houserules/core/svg';
import { type ReactNode, useState } from 'react';
import type { AnyKit, PanelProps } from '../games/kit';
import type { Play } from '../table/use-play';
import { Fallback } from '../ui/Fallback';
import { Heading } from '../ui/Heading';
import { titleOf } from '../ui/words';
import { LegalActions } from './LegalActions';

type Props = Omit<PanelProps<AnyTypes>, 'act'> & { kit: AnyKit; play: Play };

/** The game's own panel for a decision. Whatever house rules add is in the list of legal actions. */
export function DecisionPanel({ kit, play, ...known }: Props): ReactNode {
  const { seat, kind, prompt } = known.decision;
  const [listing, setListing] = useState(false);
  const Panel = Object.hasOwn(kit.panels, kind) ? kit.panels[kind] : undefined;
  const props: PanelProps<AnyTypes> = { ...known, act: (answer) => play.act({ ...answer, seat } as Action<AnyTypes>) };
  const list = <LegalActions {...props} />;
  return (
    <>
      <span className="eyebrow">
        <i className="dot" style={{ background: seatColour(known.view.seats.indexOf(seat)) }} /> {seat} to play
      </span>
      <Heading>{prompt}</Heading>
      {Panel && !listing ? (
        <Fallback instead={list}>
          <Panel {...props} />
        </Fallback>
      ) : (
        list
      )}
      <div className="row helpers">
        <button onClick={() => play.delegate(known.decision)}>Let the bot choose</button>
        {Panel && <button onClick={() => setListing(!listing)}>{listing ? 'Hide the list' : 'List every move'}</button>}
        {known.view.personal?.standing.map(({ kind, when }, index) => (
          <button key={index} onClick={() => props.act({ type: 'standing', kind, when, answer: null })}>
            Ask me again: {titleOf(kind)}
          </button>
        ))}
      </div>
    </>
  );
}
