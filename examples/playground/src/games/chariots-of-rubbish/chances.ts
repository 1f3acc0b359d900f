import { type ChariotsOfRubbish, type Order, orderChances } from '@houserules/chariots-of-rubbish';
import type { Known, Variant } from '@houserules/core';
import { percent, phrases } from '../../ui/words';

/** An order's chances, if it has a roll. */
export function chancesOf(game: Variant<ChariotsOfRubbish>, known: Known<ChariotsOfRubbish>, order: Order): string {
  const { success, kill } = orderChances(game, known, order);
  return phrases(!success.equals(1) && percent(success), kill && `kills ${percent(kill)}`);
}
