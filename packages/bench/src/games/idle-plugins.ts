// What twenty stateless plugins cost when they never trigger.
import { type AnyGame, anyGame, type AnyTypes, type PluginList } from '@houserules/core';
import { planetaryRover } from '@houserules/planetary-rover';
import { roborally } from '@houserules/roborally';
import { rates, report } from '../measure';
import { randomPlay } from '../yardstick';

function twenty(game: AnyGame, steps: string[]): PluginList[] {
  const never = { when: (): boolean => false, run: (): void => undefined };
  return Array.from({ length: 20 }, (_, index) => {
    const hook = { [steps[index % steps.length] ?? '']: never };
    return game.plugin({
      id: `idle-${index}`,
      version: '1.0.0',
      summary: 'Does nothing.',
      ...(index % 2 ? { before: hook } : { after: hook }),
    })();
  });
}

function reportCost(what: string, game: AnyGame, steps: string[]): void {
  const options = { seats: ['a', 'b', 'c', 'd'] };
  const [plain, loaded] = rates(
    randomPlay<AnyTypes>(game, options),
    randomPlay<AnyTypes>(anyGame(game.with(twenty(game, steps))), options),
  );
  report(`${game.name}, ${what}`, (plain / loaded - 1) * 100, '%', { most: 10 });
}

reportCost('on steps that seldom run', anyGame(planetaryRover), ['bank', 'nextScenario', 'outOfDays']);
reportCost('on its commonest steps, with a false `when`', anyGame(planetaryRover), [
  'turn',
  'stacked',
  'draw',
  'execute',
  'runCard',
]);
reportCost('on steps that seldom run', anyGame(roborally), ['detonate', 'swapOption', 'tag']);
reportCost('on steps of every phase, with a false `when`', anyGame(roborally), [
  'reveal',
  'robotsMove',
  'boardMoves',
  'fire',
  'endPhase',
]);
