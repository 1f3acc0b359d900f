import * as chariots from '@houserules/chariots-of-rubbish';
import { bot as chariotsBot } from '@houserules/chariots-of-rubbish/bot';
import { renderSvg as chariotsSvg } from '@houserules/chariots-of-rubbish/svg';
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
import * as bowl from '@houserules/dungeon-bowl';
import { bot as bowlBot } from '@houserules/dungeon-bowl/bot';
import { renderSvg as bowlSvg } from '@houserules/dungeon-bowl/svg';
import * as formula from '@houserules/formula-de';
import { bot as formulaBot } from '@houserules/formula-de/bot';
import { renderSvg as formulaSvg } from '@houserules/formula-de/svg';
import * as rover from '@houserules/planetary-rover';
import { bot as roverBot } from '@houserules/planetary-rover/bot';
import { renderSvg as roverSvg } from '@houserules/planetary-rover/svg';
import * as rally from '@houserules/roborally';
import { bot as rallyBot } from '@houserules/roborally/bot';
import { renderSvg as rallySvg } from '@houserules/roborally/svg';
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

export const OFFERS: Offer[] = [
  offer(rover.planetaryRover, rover.houseRules, roverBot, roverSvg, roverText),
  offer(rally.roborally, rally.houseRules, rallyBot, rallySvg),
  offer(bowl.dungeonBowl, bowl.houseRules, bowlBot, bowlSvg),
  offer(formula.formulaDe, formula.houseRules, formulaBot, formulaSvg),
  offer(chariots.chariotsOfRubbish, chariots.houseRules, chariotsBot, chariotsSvg),
];
