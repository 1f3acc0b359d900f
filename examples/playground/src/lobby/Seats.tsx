import { seatColour } from '@houserules/core/svg';
import type { ReactNode } from 'react';
import { Switch } from '../ui/Switch';
import { type SeatPlan, withBot } from './plan';

interface Props {
  seats: readonly SeatPlan[];
  limits: { min: number; max: number };
  onChange: (seats: SeatPlan[]) => void;
}

export function Seats({ seats, limits, onChange }: Props): ReactNode {
  return (
    <>
      <h2>Seats</h2>
      {seats.map((seat, index) => (
        <div key={index} className="seat-row" role="group" aria-label={`Seat ${index + 1}`}>
          <i className="dot" style={{ background: seatColour(index) }} />
          <input
            aria-label="Name"
            value={seat.name}
            onChange={({ target }) => onChange(seats.with(index, { ...seat, name: target.value }))}
          />
          <Switch label="Bot" checked={seat.bot} onChange={(bot) => onChange(seats.with(index, { ...seat, bot }))} />
          <button
            type="button"
            className="quiet"
            aria-label={`Remove ${seat.name}`}
            disabled={seats.length <= limits.min}
            onClick={() => onChange(seats.toSpliced(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
      {seats.length < limits.max && (
        <button type="button" onClick={() => onChange(withBot(seats))}>
          Add a seat
        </button>
      )}
    </>
  );
}
