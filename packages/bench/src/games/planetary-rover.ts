import { planetaryRover } from '@houserules/planetary-rover';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick } from '../yardstick';

reportAgainstYardstick('Random play, 4 seats', randomPlay(planetaryRover, { seats: ['a', 'b', 'c', 'd'] }), 15);
reportSize('With the engine', `export { planetaryRover } from '@houserules/planetary-rover';`, 19);
