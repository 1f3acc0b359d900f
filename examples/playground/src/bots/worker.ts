import * as chariots from '@houserules/chariots-of-rubbish';
import { bot as chariotsBot } from '@houserules/chariots-of-rubbish/bot';
import {
  type AnyGame,
  anyGame,
  type AnyTypes,
  type Bot,
  type Catalogue,
  choosePlugins,
  must,
  seeded,
} from '@houserules/core';
import * as bowl from '@houserules/dungeon-bowl';
import { bot as bowlBot } from '@houserules/dungeon-bowl/bot';
import * as formula from '@houserules/formula-de';
import { bot as formulaBot } from '@houserules/formula-de/bot';
import * as rover from '@houserules/planetary-rover';
import { bot as roverBot } from '@houserules/planetary-rover/bot';
import * as rally from '@houserules/roborally';
import { bot as rallyBot } from '@houserules/roborally/bot';
import type { BotReply, BotRequest } from './protocol';

const PLAYERS = [
  [anyGame(rover.planetaryRover), rover.houseRules, roverBot],
  [anyGame(rally.roborally), rally.houseRules, rallyBot],
  [anyGame(formula.formulaDe), formula.houseRules, formulaBot],
  [anyGame(bowl.dungeonBowl), bowl.houseRules, bowlBot],
  [anyGame(chariots.chariotsOfRubbish), chariots.houseRules, chariotsBot],
] as [AnyGame, Catalogue, Bot<AnyTypes>][];

/** The rules and the board of the last request. The games cache their indexes by these objects. */
let last: { key: string; game: AnyGame; fixed: unknown } | undefined;

function answer({ id, game, houseRules, view, seed }: BotRequest): BotReply {
  const [base, catalogue, bot] = must(PLAYERS.find(([one]) => one.id === game));
  const key = JSON.stringify([game, houseRules, view.fixed]);
  if (last?.key !== key)
    last = { key, game: anyGame(base.with(choosePlugins(catalogue, houseRules))), fixed: view.fixed };
  return { id, action: bot(last.game, { ...view, fixed: last.fixed }, seeded(seed)) };
}

self.onmessage = ({ data }: MessageEvent<BotRequest>): void => {
  try {
    self.postMessage(answer(data));
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error) } satisfies BotReply);
  }
};
