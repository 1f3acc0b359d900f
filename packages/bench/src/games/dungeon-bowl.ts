import { dungeonBowl } from '@houserules/dungeon-bowl';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick } from '../yardstick';

reportAgainstYardstick('Random play', randomPlay(dungeonBowl, { seats: ['a', 'b'] }), 5);
reportSize('With the engine', `export { dungeonBowl } from '@houserules/dungeon-bowl';`, 70);
