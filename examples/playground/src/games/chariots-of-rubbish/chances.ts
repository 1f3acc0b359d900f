import { type AnyChariots, type KnownRace, type Order, orderChances } from '@houserules/chariots-of-rubbish';
import { percent, phrases } from '../../ui/words';

/** An order's chances, if it has a roll. */
export function chancesOf(game: AnyChariots, known: KnownRace, order: Order): string {
  const { success, kill } = orderChances(game, known, order);
  return phrases(!success.equals(1) && percent(success), kill && `kills ${percent(kill)}`);
}
