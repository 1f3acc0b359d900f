import { chariotsOfRubbish } from '@houserules/chariots-of-rubbish';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick } from '../yardstick';

reportAgainstYardstick('Random play, 4 teams', randomPlay(chariotsOfRubbish, { seats: ['a', 'b', 'c', 'd'] }), 5);
reportSize('With the engine', `export { chariotsOfRubbish } from '@houserules/chariots-of-rubbish';`, 45);
