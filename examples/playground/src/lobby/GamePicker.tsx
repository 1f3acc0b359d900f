import { memo, type ReactNode } from 'react';
import { KITS } from '../games';
import type { AnyKit } from '../games/kit';

const Thumbnail = memo(function Thumbnail({ kit: { game, picture } }: { kit: AnyKit }): ReactNode {
  const seats = ['Ann', 'Bo', 'Cy', 'Dee'].slice(0, game.seats.max);
  const view = game.view(game.setup({ seats, seed: 3 }).state, 'Ann');
  return <img alt="" src={`data:image/svg+xml,${encodeURIComponent(picture(view, game))}`} />;
});

export function GamePicker({ chosen, onChoose }: { chosen: AnyKit; onChoose: (kit: AnyKit) => void }): ReactNode {
  return (
    <div className="games" role="radiogroup" aria-label="Game">
      {KITS.map((kit) => (
        <label key={kit.game.id} className="game">
          <input type="radio" name="game" checked={kit === chosen} onChange={() => onChoose(kit)} />
          <Thumbnail kit={kit} />
          <strong>{kit.game.name}</strong>
          <small>{kit.blurb}</small>
        </label>
      ))}
    </div>
  );
}
