import type { Player } from '@houserules/dungeon-bowl';
import type { ReactNode } from 'react';
import { Stats } from '../../ui/Stats';

export function PlayerCard({ player: { id, entry, ma, st, ag, av, skills } }: { player: Player }): ReactNode {
  return (
    <>
      <p>
        <b>
          {id}, {entry.position}
        </b>{' '}
        <span className="muted">{skills.join(', ')}</span>
      </p>
      <Stats values={{ MA: ma, ST: st, AG: ag, AV: av }} />
    </>
  );
}
