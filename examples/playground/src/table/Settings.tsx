import type { ReactNode } from 'react';
import { humansOf, type Match } from '../match/match';
import { Switch } from '../ui/Switch';
import { titleOf } from '../ui/words';

export interface Preferences {
  /** Milliseconds to a beat of animation; 0 for none. */
  beat: number;
  hideHands: boolean;
}

const BEATS = { Normal: 220, Fast: 70, Off: 0 };

export function firstPreferences(): Preferences {
  const still = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
  return { beat: still ? BEATS.Off : BEATS.Normal, hideHands: true };
}

interface Props {
  match: Match;
  onChange: (match: Match) => void;
  preferences: Preferences;
  onPrefer: (preferences: Preferences) => void;
}

/** What can be changed in mid-game, and the house rules, which cannot. */
export function Settings({ match, onChange, preferences, onPrefer }: Props): ReactNode {
  const { game, bots, record } = match;
  return (
    <section className="settings" aria-label="Settings">
      {record.state.seats.map((seat) => (
        <Switch
          key={seat}
          label={`Bot plays ${seat}`}
          checked={bots.includes(seat)}
          onChange={(on) => onChange({ ...match, bots: on ? [...bots, seat] : bots.filter((bot) => bot !== seat) })}
        />
      ))}
      <Switch
        label="Table mode"
        checked={match.tableMode}
        onChange={(tableMode) => onChange({ ...match, tableMode })}
      />
      {humansOf(match).length > 1 && (
        <Switch
          label="Hide hands between turns"
          checked={preferences.hideHands}
          onChange={(hideHands) => onPrefer({ ...preferences, hideHands })}
        />
      )}
      <label className="row">
        Animation
        <select
          value={preferences.beat}
          onChange={({ target }) => onPrefer({ ...preferences, beat: Number(target.value) })}
        >
          {Object.entries(BEATS).map(([name, beat]) => (
            <option key={name} value={beat}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {game.plugins.length > 0 && (
        <details>
          <summary>House rules in force: {game.plugins.length}</summary>
          {game.plugins.map(({ id, summary }) => (
            <p key={id}>
              <b>{titleOf(id)}.</b> {summary}
            </p>
          ))}
        </details>
      )}
    </section>
  );
}
