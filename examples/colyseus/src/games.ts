import * as chariots from '@houserules/chariots-of-rubbish';
import {
  type AnyGame,
  anyGame,
  type Catalogue,
  choosePlugins,
  type GameTypes,
  type PluginChoice,
  RuleError,
  unknownName,
  type Variant,
} from '@houserules/core';
import * as bowl from '@houserules/dungeon-bowl';
import * as formula from '@houserules/formula-de';
import * as rover from '@houserules/planetary-rover';
import * as rally from '@houserules/roborally';

const GAMES: [Variant<GameTypes>, Catalogue][] = [
  [rover.planetaryRover, rover.houseRules],
  [rally.roborally, rally.houseRules],
  [bowl.dungeonBowl, bowl.houseRules],
  [formula.formulaDe, formula.houseRules],
  [chariots.chariotsOfRubbish, chariots.houseRules],
];

/** The server and its clients both build the rules from their names. */
export function gameNamed(id: string, houseRules: readonly PluginChoice[]): AnyGame {
  const [game, catalogue] = GAMES.find(([one]) => one.id === id) ?? [];
  if (!game || !catalogue)
    throw new RuleError(
      'unknownGame',
      unknownName(
        'game',
        id,
        GAMES.map(([one]) => one.id),
      ),
    );
  return anyGame(anyGame(game).with(choosePlugins(catalogue, houseRules)));
}
