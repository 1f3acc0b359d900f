import type { Action, Answer, GameTypes } from '@houserules/core';
import { type Described, narrow } from '@houserules/core/words';
import { type ReactNode, useMemo, useState } from 'react';
import type { PanelProps } from '../games/kit';
import { Choice } from './Choice';
import { MOST_ACTIONS, useActions } from './use-actions';

type Props<G extends GameTypes> = Omit<PanelProps<G>, 'decision'> & {
  /** Leaves out the actions that a panel offers in its own way. */
  only?: (action: Action<G>) => boolean;
  note?: (action: Action<G>) => string | undefined;
};

/** The legal actions as sentences. A long list is narrowed step by step. */
export function LegalActions<G extends GameTypes>({ game, view, act, only, note }: Props<G>): ReactNode {
  const actions = useActions(game, view);
  const all = useMemo(() => actions.map((item) => ({ item, sentence: game.describe(item) })), [game, actions]);
  const [narrowed, setNarrowed] = useState<Described<Action<G>>[][]>([]);
  const groups = narrow(narrowed.at(-1) ?? all.filter(({ item }) => only?.(item) ?? true));
  if (groups.length === 0) return null;
  return (
    <div className="choices">
      {narrowed.length > 0 && <Choice onClick={() => setNarrowed(narrowed.slice(0, -1))}>← Back</Choice>}
      {groups.map(({ label, items }, index) => {
        const single = items.length === 1 ? items[0]?.item : undefined;
        return (
          <Choice
            key={index}
            note={single ? note?.(single) : `${items.length} moves`}
            onClick={() => (single ? act(single as Answer<G>) : setNarrowed([...narrowed, items]))}
          >
            {label}
          </Choice>
        );
      })}
      {actions.length === MOST_ACTIONS && <p className="muted">These are the first {MOST_ACTIONS} moves.</p>}
    </div>
  );
}
