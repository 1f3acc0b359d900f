import {
  type Action,
  type AnyGame,
  anyGame,
  type AnyTypes,
  type Bot,
  type Catalogue,
  type Chance,
  type Game,
  type GameTypes,
  type View,
} from '@houserules/core';
import * as rover from '@houserules/planetary-rover';
import { bot as roverBot } from '@houserules/planetary-rover/bot';
import { renderSvg as roverSvg } from '@houserules/planetary-rover/svg';
import { roverText } from './rover-text';

/** A game on the menu. Nothing else in this example knows which game it is playing. */
export interface Offer {
  game: AnyGame;
  houseRules: Catalogue;
  bot(game: AnyGame, view: View<AnyTypes>, chance: Chance): Action<AnyTypes> | undefined;
  svg(view: View<AnyTypes>): string;
  /** The table in a few lines, where a terminal can do it justice. */
  text?(view: View<AnyTypes>): string;
}

function offer<G extends GameTypes>(
  game: Game<G>,
  houseRules: Catalogue,
  bot: Bot<G>,
  svg: (view: View<G>) => string,
  text?: (view: View<G>) => string,
): Offer {
  return { game: anyGame(game), houseRules, bot, svg, text } as Offer;
}

export const OFFERS: Offer[] = [offer(rover.planetaryRover, rover.houseRules, roverBot, roverSvg, roverText)];
