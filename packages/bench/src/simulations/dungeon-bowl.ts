// How bots' matches end, over every layout and team list, and how often each skill and handicap result acts.
import { dungeonBowl, TEAM_LISTS } from '@houserules/dungeon-bowl';
import { bot } from '@houserules/dungeon-bowl/bot';
import { playGame } from '@houserules/testkit';
import { countHandicaps, countSkills, idle } from '../../../dungeon-bowl/src/testing/acted';

const lists = Object.keys(TEAM_LISTS);

for (const dungeon of [1, 2, 3, 4, 5]) {
  const matches = lists.map((list, seed) => {
    const teams = [list, lists[(seed + dungeon) % lists.length] as string];
    return playGame(dungeonBowl, { seats: ['a', 'b'], seed: `${dungeon} ${seed}`, dungeon, teams }, bot, {
      limit: 5000,
    });
  });
  const scored = matches.filter(({ outcome }) => outcome?.reason === 'touchdown').length;
  const turns = matches
    .map(({ events }) => events.filter(({ type }) => type === 'turnStarted').length)
    .sort((a, b) => a - b);
  console.log(
    `  Layout ${dungeon}: ${scored}/${matches.length} end in a touchdown; median ${turns[turns.length >> 1]} team turns`,
  );
}

for (const [what, counts] of [
  ['Skills and weapons', countSkills(600)],
  ['Handicap results', countHandicaps(150)],
] as const) {
  const names = idle(counts);
  console.log(`  ${what}: ${counts.size - names.length}/${counts.size} acted. Not: ${names.join(', ')}`);
}
